#include <algorithm>
#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "interlin/execution/parallel.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/folder.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/tagger/tagger.hpp"
#include "tagger/formats/format.hpp"
#include "tagger/formats/passage_reader.hpp"
#include "tagger/formats/running_text.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/formats/sources.hpp"
#include "tagger/formats/writers.hpp"
#include "tagger/tagging/engine.hpp"
#include "tagger/tagging/foreign_tags.hpp"

namespace interlin::tagger {
namespace {

struct Batch {
  std::vector<segment::Passage> passages;
  std::vector<Sentence> sentences;
  Draft draft;
};

Format usual_output_format(std::span<const InputFile> files, const std::string& output_path) {
  const bool is_vertical = std::ranges::all_of(files, [](const InputFile& file) {
    return untagged_format(file.path, file.options) == Format::vertical;
  });
  io::require_extension(output_path, {"conllu", "jsonl", "tsv"}, "tagged text",
                        "name a .conllu, .vert, .pos or .jsonl file");
  return format_of(output_path).value_or(is_vertical ? Format::vertical : Format::conllu);
}

Columns columns_of(Format output) {
  if (output == Format::slashed) return Columns::tag;
  return output == Format::vertical ? Columns::morphology : Columns::all;
}

using Read = std::function<bool(Batch&)>;

Read open(const std::string& path, Format format, const InputOptions& input, const Writing& writing,
          GivenTags given) {
  const bool wants_tags = given == GivenTags::kept;
  if (wants_tags && (document_format(format) || format == Format::tokens)) {
    throw UsageError(fmt::format("{}: {} needs tagged text; name its format with {}",
                                 io::input_name(path), setting("keep_tags"),
                                 setting("input_format")));
  }
  if (document_format(format)) {
    return [reader = std::make_shared<PassageReader>(path, input)](Batch& batch) {
      return reader->next(batch.passages);
    };
  }
  const bool is_line_for_line = format == Format::tokens && writing.format == Format::slashed;
  const auto reader = std::make_shared<SentenceReader>(
      path, input,
      Purpose{.wants_tags = wants_tags,
              .tagset = writing.tagset,
              .wants_layout = format == writing.format || is_line_for_line});
  return [reader](Batch& batch) { return reader->next(batch.sentences); };
}

/// Tags one file after another into one output.
class FileTagger {
 public:
  FileTagger(const Engine& engine, GivenTags given, io::OutputFile& output,
             const Execution& execution)
      : engine_(engine), given_(given), output_(output), execution_(execution) {}

  /// A folder's file that cannot be read is only warned of.
  void tag(const InputFile& file, const Writing& writing) {
    const auto& [path, input, may_pass_over] = file;
    const Format format = untagged_format(path, input);
    Read read;
    try {
      // Documents are read whole as they open. Other files are streamed, so they are tried first.
      if (may_pass_over && (format == Format::text || !document_format(format))) {
        const Read trial = open(path, format, input, writing, given_);
        for (Batch batch; trial(batch);) {
        }
      }
      read = open(path, format, input, writing, given_);
    } catch (const Error& problem) {
      if (!may_pass_over) throw;
      execution_.progress->warn(
          spell_settings(problem.message() + "; it is passed over", execution_.spelling));
      ++passed_over_;
      return;
    }
    if (std::exchange(ends_mid_sentence_, false)) output_.write("\n");
    numbering_.begin(writing);
    run(read, writing);
  }

  const TaggedTotals& totals() const { return totals_; }
  const ForeignTags& foreign_tags() const { return foreign_tags_; }
  std::size_t passed_over() const { return passed_over_; }

 private:
  void run(const Read& read, const Writing& writing) {
    const auto process = [&](Batch& batch) {
      if (!batch.passages.empty()) {
        engine_.cut(batch.passages, batch.sentences);
      } else if (writing.format == Format::jsonl) {
        std::ranges::for_each(batch.sentences, place_words);
      }
      engine_.tag(batch.sentences, given_, columns_of(writing.format));
      batch.draft = {};
      for (const Sentence& sentence : batch.sentences) batch.draft.add(sentence, writing);
    };
    run_pipeline<Batch>(execution_.threads, read, process, [&](const Batch& batch) {
      output_.write(numbering_.finish(batch.draft));
      output_.flush();
      if (given_ == GivenTags::kept) foreign_tags_.add(batch.sentences, engine_.tags());
      ends_mid_sentence_ =
          writing.format == Format::vertical && !batch.draft.text.ends_with("\n\n");
      totals_.sentences += batch.draft.sentences;
      totals_.words += batch.draft.words;
      execution_.progress->advance(batch.draft.words);
    });
  }

  const Engine& engine_;
  GivenTags given_;
  ForeignTags foreign_tags_;
  io::OutputFile& output_;
  const Execution& execution_;
  Numbering numbering_;
  TaggedTotals totals_;
  std::size_t passed_over_ = 0;
  bool ends_mid_sentence_ = false;
};

}  // namespace

TaggedTotals Tagger::tag_files(const std::vector<std::string>& paths,
                               const std::string& output_path, const TaggingOptions& options,
                               const Execution& execution) const {
  if (paths.empty()) throw UsageError("there is nothing to tag; name at least one file");
  require_readable(options.input);
  const std::vector<InputFile> found = files_of(paths, options.input, *execution.progress);
  std::vector<std::string> files(found.size());
  std::ranges::transform(found, files.begin(), &InputFile::path);
  const Format format =
      options.output_format ? *options.output_format : usual_output_format(found, output_path);
  if (name_in(output_formats, format).empty()) {
    throw UsageError("this format is only read; choose another " + setting("output_format"));
  }
  std::vector<std::string> read = inputs();
  read.insert(read.end(), files.begin(), files.end());
  io::OutputFile output(output_path, read);
  FileTagger tagger(*engine_, options.keep_tags ? GivenTags::kept : GivenTags::replaced, output,
                    execution);
  execution.progress->begin("Tagging", 0);
  const std::vector<std::string> names = io::relative_names(files, paths);
  for (std::size_t index = 0; index < files.size(); ++index) {
    const std::string name = files.size() > 1 || files != paths ? names[index] : "";
    tagger.tag(found[index], {format, tagset(), has_features() || has_lemmas(), name});
  }
  if (tagger.passed_over() == files.size()) throw Error("none of the files could be read");
  tagger.foreign_tags().warn(*execution.progress);
  const TaggedTotals totals = tagger.totals();
  output.commit();
  execution.progress->note(
      fmt::format("Tagged {} words in {} sentences", totals.words, totals.sentences));
  return totals;
}

}  // namespace interlin::tagger
