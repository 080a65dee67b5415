#include "tagger/tag_files.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "interlin/run/parallel.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/formats/writers.hpp"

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

}  // namespace

Format usual_output_format(std::span<const std::string> paths, const InputOptions& input,
                           const std::string& output_path) {
  const bool is_vertical = std::ranges::all_of(paths, [&](const std::string& path) {
    return untagged_format(path, input) == Format::vertical;
  });
  return format_of(output_path).value_or(is_vertical ? Format::vertical : Format::conllu);
}

TaggedTotals tag_files(const Tagger& tagger, std::span<const std::string> paths,
                       const InputOptions& input, Format format, io::OutputFile& output,
                       const Execution& execution) {
  TaggedTotals totals;
  execution.progress->begin("Tagging", 0);
  bool ends_mid_sentence = false;
  for (const std::string& path : paths) {
    if (std::exchange(ends_mid_sentence, false)) output.write("\n");
    const Format input_format = untagged_format(path, input);
    SentenceReader reader(path, input,
                          {.tagset = tagger.tagset(),
                           .wants_layout = input_format == format,
                           .conventions = &tagger.conventions()});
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
      tagger.tag(batch.sentences);
      if (format == Format::jsonl && input_format != Format::text) {
        std::ranges::for_each(batch.sentences, place_words);
      }
      write_batch(batch, format, tagger.tagset());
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

}  // namespace interlin::tagger
