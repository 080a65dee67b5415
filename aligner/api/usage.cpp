#include "interlin/aligner/usage.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "aligner/api/bitext_run.hpp"
#include "aligner/api/output_format.hpp"
#include "aligner/formats/word_lists.hpp"
#include "aligner/terms/occurrences.hpp"
#include "aligner/terms/usage_writer.hpp"
#include "interlin/aligner/names.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

UsageFormat format_of(const UsageOutput& output) {
  const auto [name, format] = output_format(output.path, output.format, usage_format_names);
  io::require_extension(output.path, {name}, "this list", "name a .txt, .tsv, .csv or .jsonl file");
  return format;
}

std::vector<Rendering> renderings_in(BitextRun& run, const std::string& phrase,
                                     const ConcordanceOptions& options,
                                     const Execution& execution) {
  if (!text::is_valid_utf8(phrase) || text::trim(phrase).empty())
    throw UsageError("the phrase is empty or not UTF-8");
  const StoredBitext& stored = run.store(Keep::records);
  LinkedCorpus corpus(stored, run.model(), {}, execution);
  return find_renderings(corpus, phrase, options);
}

std::string outcome(const std::vector<Rendering>& renderings, const std::string& phrase) {
  std::size_t count = 0;
  for (const Rendering& each : renderings) count += each.count;
  return count == 0 ? "not found: " + phrase : fmt::format("occurrences: {}", count);
}

BitextRun::Needs needs_of(const Glossary& glossary) {
  const auto* path = std::get_if<std::string>(&glossary);
  return {Tokenisation::words, {path == nullptr ? "" : *path}};
}

std::vector<Departure> departures_in(BitextRun& run, const Glossary& glossary,
                                     const std::string& encoding, const Execution& execution) {
  const auto* path = std::get_if<std::string>(&glossary);
  // A wrong path is told at once; which language is which only the bitext can tell.
  if (path != nullptr) io::require_readable(*path);
  const StoredBitext& stored = run.store(Keep::records);
  const std::vector<TextPair> entries = path != nullptr
                                            ? read_glossary(*path, stored.languages(), encoding)
                                            : std::get<std::vector<TextPair>>(glossary);
  if (entries.empty()) throw Error("the glossary is empty");
  const LinkedCorpus corpus(stored, run.model(), {}, execution);
  std::vector<Departure> departures = find_departures(corpus, entries);
  if (departures.empty() && looks_reversed(corpus, entries)) {
    throw Error(
        "the source has none of the glossary's terms, but some of their translations; swap the "
        "glossary's columns");
  }
  return departures;
}

}  // namespace

std::vector<Rendering> concordance(const Bitext& bitext, const std::string& phrase,
                                   const ModelSource& model, const ConcordanceOptions& options,
                                   const Execution& execution) {
  BitextRun run(bitext, model, execution, {Tokenisation::words});
  std::vector<Rendering> renderings = renderings_in(run, phrase, options, execution);
  run.finish(outcome(renderings, phrase));
  return renderings;
}

void write_concordance(const Bitext& bitext, const std::string& phrase, const UsageOutput& output,
                       const ModelSource& model, const ConcordanceOptions& options,
                       const Execution& execution) {
  const UsageFormat format = format_of(output);
  BitextRun run(bitext, model, execution, {Tokenisation::words});
  const io::Sink sink = run.open_output(output.path);
  const std::vector<Rendering> renderings = renderings_in(run, phrase, options, execution);
  write_renderings(renderings, format, sink);
  run.finish(outcome(renderings, phrase));
}

std::vector<Departure> check(const Bitext& bitext, const Glossary& glossary,
                             const ModelSource& model, const Execution& execution) {
  BitextRun run(bitext, model, execution, needs_of(glossary));
  std::vector<Departure> departures =
      departures_in(run, glossary, bitext.options().encoding, execution);
  run.finish(fmt::format("departures: {}", departures.size()));
  return departures;
}

std::size_t write_check(const Bitext& bitext, const Glossary& glossary, const UsageOutput& output,
                        const ModelSource& model, const Execution& execution) {
  const UsageFormat format = format_of(output);
  BitextRun run(bitext, model, execution, needs_of(glossary));
  const io::Sink sink = run.open_output(output.path);
  const std::vector<Departure> departures =
      departures_in(run, glossary, bitext.options().encoding, execution);
  write_departures(departures, format, sink);
  run.finish(fmt::format("departures: {}", departures.size()));
  return departures.size();
}

}  // namespace interlin::aligner
