#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "interlin/io/output_file.hpp"
#include "interlin/run/parallel.hpp"
#include "interlin/tagger/tagger.hpp"
#include "tagger/api/sources.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/formats/writers.hpp"
#include "tagger/tagging/engine.hpp"

namespace interlin::tagger {
namespace {

struct Batch {
  std::vector<Sentence> sentences;
  SentencePlace place;
  std::size_t words = 0;
  std::string output;
};

void write_batch(Batch& batch, Format format, Tagset tagset) {
  batch.output.clear();
  for (const Sentence& sentence : batch.sentences) {
    write_sentence(sentence, format, tagset, batch.place, batch.output);
    if (sentence.words.empty()) continue;
    ++batch.place.number;
    batch.place.starts_document = false;
  }
}

Format usual_output_format(std::span<const std::string> paths, const InputOptions& input,
                           const std::string& output_path) {
  const bool is_vertical = std::ranges::all_of(paths, [&](const std::string& path) {
    return untagged_format(path, input) == Format::vertical;
  });
  return format_of(output_path).value_or(is_vertical ? Format::vertical : Format::conllu);
}

TaggedTotals tag_into(const Engine& engine, std::span<const std::string> paths,
                      const InputOptions& input, Format format, io::OutputFile& output,
                      const Execution& execution) {
  TaggedTotals totals;
  execution.progress->begin("Tagging", 0);
  bool ends_mid_sentence = false;
  for (const std::string& path : paths) {
    if (std::exchange(ends_mid_sentence, false)) output.write("\n");
    const Format input_format = untagged_format(path, input);
    SentenceReader reader(path, input,
                          {.tagset = engine.model().tagset,
                           .wants_layout = input_format == format,
                           .conventions = &engine.model().conventions});
    const std::string_view document = paths.size() > 1 ? reader.lines().name() : std::string_view();
    const std::size_t earlier_sentences = totals.sentences;

    const auto read = [&](Batch& batch) {
      if (!reader.next(batch.sentences)) return false;
      batch.place = {totals.sentences + 1, document, totals.sentences == earlier_sentences};
      batch.words = 0;
      for (const Sentence& sentence : batch.sentences) {
        totals.sentences += sentence.words.empty() ? 0 : 1;
        batch.words += sentence.words.size();
      }
      totals.words += batch.words;
      return true;
    };
    const auto tag = [&](Batch& batch) {
      engine.tag(batch.sentences);
      if (format == Format::jsonl && input_format != Format::text) {
        std::ranges::for_each(batch.sentences, place_words);
      }
      write_batch(batch, format, engine.model().tagset);
    };
    run_pipeline<Batch>(execution.threads, read, tag, [&](const Batch& batch) {
      output.write(batch.output);
      output.flush();
      ends_mid_sentence = format == Format::vertical && !batch.output.ends_with("\n\n");
      execution.progress->advance(batch.words);
    });
  }
  return totals;
}

}  // namespace

TaggedTotals Tagger::tag_files(const std::vector<std::string>& paths,
                               const std::string& output_path, const TaggingOptions& options,
                               const Execution& execution) const {
  if (paths.empty()) throw UsageError("there is nothing to tag; name at least one file");
  require_readable(options.input);
  const Format format =
      options.output_format.value_or(usual_output_format(paths, options.input, output_path));
  if (std::ranges::count(output_formats, format, &FormatName::second) == 0) {
    throw UsageError("this format is only read; choose another " + setting("output_format"));
  }
  io::require_distinct({&output_path, 1}, paths);
  require_new_output(output_path);

  io::OutputFile output(output_path);
  const TaggedTotals totals = tag_into(*engine_, paths, options.input, format, output, execution);
  output.commit();
  execution.progress->note(
      fmt::format("Tagged {} words in {} sentences", totals.words, totals.sentences));
  return totals;
}

}  // namespace interlin::tagger
