#include "interlin/aligner/sentences.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>

#include "aligner/bitext/languages.hpp"
#include "aligner/sentences/files/bead_writer.hpp"
#include "aligner/sentences/files/file_pairs.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"

namespace interlin::aligner {
namespace {

struct Request {
  std::vector<beads::DocumentPair> pairs;
  BySide<std::string> languages;
  /// The files that are read.
  std::vector<std::string> inputs;
};

Request resolve(const Documents& source, const Documents& target, const SentenceOptions& options,
                Progress& progress) {
  Request request{{}, options.languages, {options.seed_dictionary}};
  if (options.model) std::ranges::move(options.model->inputs(), std::back_inserter(request.inputs));
  const BySide<const std::string*> paths{std::get_if<std::string>(&source),
                                         std::get_if<std::string>(&target)};
  if (paths.source == nullptr || paths.target == nullptr) {
    request.pairs = {{"", {source, target}}};
    for (const Side side : both_sides) {
      if (paths[side] != nullptr) request.inputs.push_back(*paths[side]);
    }
    return request;
  }
  if (*paths.source == io::standard_stream && *paths.target == io::standard_stream) {
    throw UsageError("only one of the two documents can be standard input");
  }
  const beads::FilePairs files =
      beads::pair_files({*paths.source, *paths.target}, options.languages,
                        options.input_format || options.sentence_per_line);
  for (const std::string& line : files.passed_over) progress.note(line);
  request.languages = files.languages;
  for (const auto& [name, both] : files.pairs) {
    request.pairs.push_back(
        {io::printable_name(name), {both.source, both.target}, both.source != *paths.source});
    request.inputs.insert(request.inputs.end(), {both.source, both.target});
  }
  return request;
}

/// Files that name the same language for both sides only show their editor's default.
BySide<std::string> languages_of(const Request& request, const beads::Collection& collection) {
  BySide<std::string> languages = request.languages;
  for (const Side side : both_sides) {
    if (languages[side].empty()) languages[side] = collection.language(side);
  }
  if (Language(languages.source).code == Language(languages.target).code) return request.languages;
  return languages;
}

}  // namespace

std::vector<Bead> align_sentences(const Documents& source, const Documents& target,
                                  const SentenceOptions& options, const Execution& execution) {
  beads::Collection collection(resolve(source, target, options, *execution.progress).pairs, options,
                               execution);
  collection.align(options);
  std::vector<Bead> all;
  collection.for_each_bead([&](const Bead& bead, const auto&) { all.push_back(bead); });
  return all;
}

void write_sentences(const Documents& source, const Documents& target, const SentenceOutput& output,
                     const SentenceOptions& options, const Execution& execution) {
  require_valid(output);
  const auto [name, format] = io::output_format(output.path, output.format, bead_format_names);
  io::require_extension(
      output.path, {name, format == BeadFormat::tmx ? "xml" : ""}, "these sentences",
      "name a .tmx, .xlsx, .csv, .tsv, .txt, .jsonl or .html file, as the format is");
  const Request request = resolve(source, target, options, *execution.progress);
  io::OutputSet outputs(request.inputs);
  io::OutputFile& file = outputs.open(output.path);

  beads::Collection collection(request.pairs, options, execution);
  const BySide<std::string> languages = languages_of(request, collection);
  if (format == BeadFormat::tmx &&
      (languages.source.empty() || languages.target.empty() ||
       canonical_tag(languages.source) == canonical_tag(languages.target))) {
    throw UsageError(
        fmt::format("TMX needs two languages, which the documents do not tell; give {} and {}",
                    setting("source_language"), setting("target_language")));
  }
  collection.align(options);
  const std::string summary =
      beads::write_beads(collection, {output.path, format, output.threshold, output.keep_all},
                         languages, file, execution);
  outputs.commit();
  execution.progress->note(summary);
}

}  // namespace interlin::aligner
