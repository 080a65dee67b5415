#include "aligner/sentences/files/collection.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/segment.hpp"
#include "aligner/corpus/memory_plan.hpp"
#include "aligner/sentences/lexicon/known_stems.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/segment/paragraphs.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner::beads {
namespace {

void append_sentence(std::string& text, std::string_view sentence) {
  if (!text.empty() && !segment::sentences_touch(text, sentence)) text += ' ';
  text += sentence;
}

/// A thread's stemmer is kept for the next document, unless it has met more stems than this.
constexpr std::size_t most_kept_stems = 1 << 14;

struct Reading {
  Stemmer stemmer;
  SentenceList list;
  Text text;
};

/// In a folder, plain text is stated only for the files whose extension names no other format.
SentenceOptions options_for(const DocumentPair& pair, Side side, SentenceOptions options) {
  constexpr document::Format text = document::Format::text;
  if (pair.is_in_folder && options.input_format == text && !options.sentence_per_line) {
    options.input_format =
        document::format_by_extension(std::get<std::string>(pair.documents[side])).value_or(text);
  }
  return options;
}

}  // namespace

Collection::Collection(const std::vector<DocumentPair>& pairs, const SentenceOptions& options,
                       const Execution& execution)
    : execution_(execution), lists_(pairs.size()), texts_(pairs.size()) {
  execution_.memory = MemoryPlan(execution.memory).total;
  for (const DocumentPair& pair : pairs) names_.push_back(pair.name);
  execution.progress->begin("reading", 2 * pairs.size());
  // Under a bound that was given, each document may take all that the earlier ones have left.
  const bool is_bounded = execution.memory > 0;
  map_in_order<Reading>(
      is_bounded ? 1 : execution.threads, 2 * pairs.size(),
      [&](std::size_t index, Reading& reading) {
        if (reading.stemmer.stems().size() > most_kept_stems) reading.stemmer = {};
        const BySide<Documents>& documents = pairs[index / 2].documents;
        const Side side = both_sides[index % 2];
        const std::size_t taken = fixed_bytes + (is_bounded ? used_bytes_ : 0);
        try {
          reading.list = read_sentences(
              documents[side], documents[other(side)], options_for(pairs[index / 2], side, options),
              {execution_.memory - std::min(execution_.memory, taken), refusal()}, reading.stemmer,
              reading.text);
        } catch (const UsageError&) {
          throw;
        } catch (const Error& problem) {
          if (pairs.size() == 1 || problem.message() == refusal()) throw;
          reading = {};
          reading.list.problem = problem.message();
        }
      },
      [&](std::size_t index, Reading& reading) {
        reading.text.renumber(reading.stemmer.stems(), stems_);
        used_bytes_ += reading.list.bytes;
        require_room();
        lists_[index / 2][both_sides[index % 2]] = std::move(reading.list);
        texts_[index / 2][both_sides[index % 2]] = std::exchange(reading.text, {});
        execution.progress->advance(1);
      });
  pass_over_bad_pairs();
}

void Collection::pass_over_bad_pairs() {
  std::string first_problem;
  std::size_t kept = 0;
  for (std::size_t pair = 0; pair < size(); ++pair) {
    const auto& [source, target] = lists_[pair];
    const std::string problem = source.problem.empty() ? target.problem : source.problem;
    if (problem.empty()) {
      std::swap(names_[kept], names_[pair]);
      std::swap(lists_[kept], lists_[pair]);
      std::swap(texts_[kept++], texts_[pair]);
      continue;
    }
    if (first_problem.empty()) first_problem = problem;
    execution_.progress->warn(
        spell_settings(problem + "; it is passed over, with its partner", execution_.spelling));
  }
  if (kept == 0 && size() > 0) throw Error(first_problem);
  names_.resize(kept);
  lists_.resize(kept);
  texts_.resize(kept);
}

void Collection::require_room() const {
  // A few pages make no large piece, and fit any bound.
  constexpr std::size_t few_pages = 1 << 20;
  if (used_bytes_ < few_pages || used_bytes_ + fixed_bytes + thread_bytes <= execution_.memory)
    return;
  throw Error(refusal());
}

std::string Collection::refusal() const {
  return fmt::format("the documents need more than {}; raise the bound, or align them in parts",
                     setting("memory", fmt::format("{}M", execution_.memory >> 20)));
}

void Collection::align(const SentenceOptions& options) {
  Execution execution = execution_;
  execution.memory = std::max(MemoryPlan::least_bound, execution.memory - used_bytes_);
  found_ = find_beads(texts_, stems_, known_stems(options, stems_, texts_, *execution.progress),
                      execution);
  for (std::size_t pair = 0; pair < size(); ++pair) {
    const std::string name = names_[pair].empty() ? "" : names_[pair] + ": ";
    for (const Side side : both_sides) {
      if (texts_[pair][side].size() > 0) continue;
      execution.progress->note(fmt::format("{}the {} holds no text", name, name_of(side)));
    }
    if (found_[pair].are_related) continue;
    execution.progress->note(name + "the two documents seem unrelated, and give no pairs");
  }
}

std::string Collection::language(Side side) const {
  std::map<std::string, std::size_t> sentences;
  for (const BySide<SentenceList>& lists : lists_) {
    if (!lists[side].language.empty()) sentences[lists[side].language] += lists[side].filled.size();
  }
  const auto most =
      std::ranges::max_element(sentences, {}, [](const auto& each) { return each.second; });
  return most == sentences.end() ? "" : most->first;
}

BySide<std::size_t> Collection::total(
    const std::function<std::size_t(const SentenceList&)>& count) const {
  BySide<std::size_t> sum;
  for (const BySide<SentenceList>& lists : lists_) {
    for (const Side side : both_sides) sum[side] += count(lists[side]);
  }
  return sum;
}

void Collection::for_each_bead(
    const std::function<void(const aligner::Bead&, const Origin&)>& visit) const {
  for (std::size_t pair = 0; pair < size(); ++pair) {
    const BySide<SentenceList>& lists = lists_[pair];
    const FoundBeads& found = found_[pair];
    const Cause cause = found.are_related ? Cause::no_translation : Cause::unrelated_documents;
    BySide<std::size_t> next_line;
    const auto pass_blanks = [&](Side side, std::size_t end) {
      for (std::size_t& line = next_line[side]; line < end; ++line) {
        if (!lists[side].sentences[line].empty()) continue;
        aligner::Bead blank{names_[pair], {}, {}, 1};
        blank.sentences[side] = {line};
        visit(blank, {Cause::blank, lists});
      }
    };
    for (const Bead& bead : found.beads) {
      aligner::Bead shown{names_[pair], {}, {}, bead.probability};
      for (const Side side : both_sides) {
        if (bead.shape[side] > 0) pass_blanks(side, lists[side].filled[bead.start[side]]);
        for (const std::size_t line :
             std::span(lists[side].filled).subspan(bead.start[side], bead.shape[side])) {
          shown.sentences[side].push_back(line);
          append_sentence(shown.text[side], lists[side].sentences[line]);
        }
      }
      visit(shown, {cause, lists});
    }
    for (const Side side : both_sides) pass_blanks(side, lists[side].sentences.size());
  }
}

}  // namespace interlin::aligner::beads
