#include "interlin/aligner/concordance.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/word_lists.hpp"
#include "aligner/glossary/concordance/checker.hpp"
#include "aligner/glossary/concordance/occurrences.hpp"
#include "aligner/glossary/concordance/phrase_sieve.hpp"
#include "aligner/glossary/concordance/writers.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

UsageFormat format_of(const UsageOutput& output) {
  const auto [name, format] = io::output_format(output.path, output.format, usage_format_names);
  io::require_extension(output.path, {name}, "this list",
                        "name a .txt, .tsv, .csv, .xlsx or .jsonl file");
  return format;
}

void require_phrase(const std::string& phrase) {
  if (!text::is_valid_utf8(phrase) || text::trim(phrase).empty())
    throw UsageError("the phrase is empty or not UTF-8");
}

/// Only the pairs that may hold the phrase need links, and a sample that shows how words inflect.
BitextRun::Needs needs_of(const std::string& phrase, const ConcordanceOptions& options) {
  constexpr std::size_t first_pairs = 2000;
  constexpr std::size_t then_one_in = 200;
  require_phrase(phrase);
  return {.tokenisation = Tokenisation::words,
          .calibrates_scores = true,
          .is_needed = [sieve = PhraseSieve(phrase), side = starting_side(options.reverse)](
                           const Segment& pair, std::size_t position) {
            std::string buffer;
            return position < first_pairs || position % then_one_in == 0 ||
                   sieve.may_be_in(pair.words(side, buffer));
          }};
}

/// Calls `use(concordance)`, and finishes the run.
template <class Use>
void look_up(BitextRun& run, const std::string& phrase, const ConcordanceOptions& options,
             const Execution& execution, Use use) {
  const StoredBitext& stored = run.store(Keep::records);
  SearchableCorpus corpus(stored, run.model(), execution);
  const Concordance found(corpus, phrase, options);
  use(found);
  std::size_t count = 0;
  for (const Rendering& each : found.renderings()) count += each.count;
  run.finish(count == 0 ? "not found: " + phrase : fmt::format("occurrences: {}", count));
}

std::vector<Rendering> with_occurrences(const Concordance& found) {
  std::vector<Rendering> renderings = found.renderings();
  found.for_each_occurrence([&](std::size_t rank, Occurrence occurrence) {
    renderings[rank].occurrences.push_back(std::move(occurrence));
  });
  return renderings;
}

BitextRun::Needs needs_of(const Glossary& glossary) {
  const auto* path = std::get_if<std::string>(&glossary);
  return {.tokenisation = Tokenisation::words,
          .inputs = {path == nullptr ? "" : *path},
          .calibrates_scores = true};
}

/// Calls `visit` for each departure, and returns their number.
std::size_t departures_in(BitextRun& run, const Glossary& glossary, const BitextOptions& options,
                          const Execution& execution, const std::function<void(Departure)>& visit) {
  const auto* path = std::get_if<std::string>(&glossary);
  // A wrong path is told at once; which language is which only the bitext can tell.
  if (path != nullptr) io::require_readable(*path);
  const StoredBitext& stored = run.store(Keep::records);
  TermBase base;
  if (path != nullptr) {
    base = read_glossary({*path, options.encoding, options.glossary_table}, stored.languages(),
                         *execution.progress);
  } else {
    for (const TextPair& pair : std::get<std::vector<TextPair>>(glossary))
      base.entries.push_back({pair});
  }
  std::vector<TermPair>& entries = base.entries;
  const LinkedCorpus corpus(stored, run.model(),
                            {.takes_all_pairs = true, .languages = base.languages}, execution);
  const std::size_t wordless = std::erase_if(entries, [&](const TermPair& entry) {
    return std::ranges::any_of(both_sides, [&](Side side) {
      return key_of_phrase(entry.text[side], corpus.words[side]).empty();
    });
  });
  if (entries.empty()) throw Error("the glossary is empty, or has no term with a translation");
  if (wordless > 0)
    execution.progress->note(
        fmt::format("glossary entries with an empty side, left out: {}", wordless));
  std::size_t count = 0;
  const auto [met, all] = find_departures(corpus, entries, [&](Departure departure) {
    ++count;
    visit(std::move(departure));
  });
  if (met == 0 && has_translations_in_source(corpus, entries)) {
    throw Error(
        "the source has none of the glossary's terms, but some of their translations; swap the "
        "glossary's columns");
  }
  if (met == 0)
    execution.progress->warn(
        "none of the glossary's terms occurs in the source, so nothing was checked");
  execution.progress->note(fmt::format("terms of the glossary that occur: {} of {}", met, all));
  return count;
}

}  // namespace

std::vector<Rendering> concordance(const Bitext& bitext, const std::string& phrase,
                                   const ModelSource& model, const ConcordanceOptions& options,
                                   const Execution& execution) {
  BitextRun run(bitext, model, execution, needs_of(phrase, options));
  std::vector<Rendering> renderings;
  look_up(run, phrase, options, execution,
          [&](const Concordance& found) { renderings = with_occurrences(found); });
  return renderings;
}

struct Concordancer::State {
  State(Bitext source, const ModelSource& model, const Execution& execution)
      : bitext(std::move(source)),
        run(bitext, model, execution,
            {.tokenisation = Tokenisation::words, .calibrates_scores = true}) {
    const StoredBitext& stored = run.store(Keep::records);
    corpus = std::make_unique<SearchableCorpus>(stored, run.model(), execution);
    run.finish("");
  }

  Bitext bitext;
  BitextRun run;
  std::unique_ptr<SearchableCorpus> corpus;
  std::mutex mutex;
};

Concordancer::Concordancer(const Bitext& bitext, const ModelSource& model,
                           const Execution& execution)
    : state_(std::make_shared<State>(bitext, model, execution)) {}

std::vector<Rendering> Concordancer::look_up(const std::string& phrase,
                                             const ConcordanceOptions& options) const {
  require_phrase(phrase);
  const std::scoped_lock lock(state_->mutex);
  return with_occurrences(Concordance(*state_->corpus, phrase, options));
}

void write_concordance(const Bitext& bitext, const std::string& phrase, const UsageOutput& output,
                       const ModelSource& model, const ConcordanceOptions& options,
                       const Execution& execution) {
  const UsageFormat format = format_of(output);
  BitextRun run(bitext, model, execution, needs_of(phrase, options));
  const io::Sink sink = run.open_output(output.path);
  look_up(run, phrase, options, execution,
          [&](const Concordance& found) { write_renderings(found, format, sink); });
}

std::vector<Departure> check(const Bitext& bitext, const Glossary& glossary,
                             const ModelSource& model, const Execution& execution) {
  BitextRun run(bitext, model, execution, needs_of(glossary));
  std::vector<Departure> departures;
  departures_in(run, glossary, bitext.options(), execution,
                [&](Departure each) { departures.push_back(std::move(each)); });
  run.finish(fmt::format("departures: {}", departures.size()));
  return departures;
}

std::size_t write_check(const Bitext& bitext, const Glossary& glossary, const UsageOutput& output,
                        const ModelSource& model, const Execution& execution) {
  const UsageFormat format = format_of(output);
  BitextRun run(bitext, model, execution, needs_of(glossary));
  DepartureWriter writer(format, run.open_output(output.path));
  const std::size_t count = departures_in(run, glossary, bitext.options(), execution,
                                          [&](const Departure& each) { writer.write(each); });
  writer.finish();
  run.finish(fmt::format("departures: {}", count));
  return count;
}

}  // namespace interlin::aligner
