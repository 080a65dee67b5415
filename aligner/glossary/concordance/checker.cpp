#include "aligner/glossary/concordance/checker.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "aligner/glossary/concordance/occurrences.hpp"
#include "aligner/glossary/concordance/term_usage.hpp"
#include "aligner/glossary/terms/span_finder.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// A term in capitals that both sides have, such as TABLE, is code.
bool is_keyword(const std::string& source, const std::string& target, const std::string& term) {
  return source == target && source != term &&
         std::ranges::none_of(text::characters_of(source), text::is_lower_case);
}

std::vector<std::string> column_of(std::span<const TermPair> glossary, Side side) {
  std::vector<std::string> terms;
  terms.reserve(glossary.size());
  for (const TermPair& entry : glossary) terms.push_back(entry.text[side]);
  return terms;
}

class Checker {
 public:
  Checker(const LinkedCorpus& corpus, std::span<const TermPair> glossary)
      : corpus_(corpus),
        terms_(column_of(glossary, Side::source), Inflections(corpus, Side::source)),
        inflections_(corpus, Side::target),
        finder_(corpus),
        maker_(corpus.bitext),
        entries_(terms_.size()) {
    for (const auto& [text, is_forbidden] : glossary) {
      Concept& entry = entries_[terms_.id_of(text.source)];
      entry.term = text.source;
      Targets& targets = is_forbidden ? entry.forbidden : entry.approved;
      if (std::ranges::count(targets.texts, text.target) > 0) continue;
      targets.texts.push_back(text.target);
      targets.keys.push_back(key_of_phrase(text.target, corpus.words.target));
    }
  }

  void check(const LinkedPairs::Pair& pair, const std::function<void(Departure)>& visit) {
    find_uses(pair);
    if (uses_.empty() || pair.tokens.target.empty()) return;
    finder_.take(pair);
    const Line target = finder_.line(Side::target);
    for (const auto& [term, run] : uses_) {
      const Concept& entry = entries_[term];
      const Run linked = finder_.find(Side::source, run).run;
      const std::optional<Run> forbidden = find_forbidden(entry, run, linked);
      if (!forbidden && is_followed(entry, run, linked)) continue;
      const Run found = forbidden.value_or(linked);
      Occurrence occurrence = maker_.make(pair.position, Side::source, run, found);
      const auto [start, end] = occurrence.spans.target;
      std::string instead(
          text::last_characters(text::first_characters(occurrence.text.target, end), end - start));
      const bool is_copy = target.key_of(found) == finder_.line(Side::source).key_of(run);
      visit({entry.term, entry.approved.texts, std::move(instead), is_copy && !forbidden,
             std::move(occurrence), forbidden.has_value()});
    }
  }

  TermsMet terms_met() const {
    return {static_cast<std::size_t>(std::ranges::count(entries_, true, &Concept::is_met)),
            entries_.size()};
  }

 private:
  struct Targets {
    std::vector<std::string> texts;
    std::vector<std::string> keys;
  };
  struct Concept {
    std::string term;
    Targets approved;
    Targets forbidden;
    bool is_met = false;
  };
  struct Use {
    text::WordId term;
    Run run;
  };

  void find_uses(const LinkedPairs::Pair& pair) {
    uses_.clear();
    terms_.find_in({pair, Side::source, corpus_.words.source}, [&](text::WordId term, Run run) {
      entries_[term].is_met = true;
      if (!uses_.empty() && uses_.back().run.holds(run)) return;
      if (!uses_.empty() && run.holds(uses_.back().run)) uses_.pop_back();
      uses_.push_back({term, run});
    });
  }

  bool has_any(const std::string& text, const Targets& targets) const {
    return std::ranges::any_of(
        targets.keys, [&](const std::string& key) { return uses_phrase(text, key, inflections_); });
  }

  /// Whether a token of the target translates a term outside `run`, or is the usual translation
  /// of another word.
  bool is_taken(std::uint32_t position, Run run) const {
    const Run partner = finder_.reach_of(Side::target, position);
    if (partner.size() == 0 || (partner.first < run.end && run.first < partner.end)) return false;
    if (std::ranges::any_of(uses_, [&](const Use& use) { return use.run.holds(partner); }))
      return true;
    const Line source = finder_.line(Side::source);
    const LinkCount* link =
        corpus_.links.find({source[partner.first].word, finder_.line(Side::target)[position].word});
    return link != nullptr && link->count > 1 &&
           source.is_function_word(partner.first) ==
               finder_.line(Side::target).is_function_word(position);
  }

  /// The translation may also stand where the links have missed it.
  bool is_followed(const Concept& entry, Run run, Run linked) const {
    const Line target = finder_.line(Side::target);
    if (entry.approved.keys.empty() || has_any(target.key_of(linked), entry.approved)) return true;
    // A translator may well say once what the source says twice.
    const bool has_own =
        linked.size() > 1 ||
        (linked.size() == 1 && (!target.is_function_word(linked.first) ||
                                finder_.line(Side::source).is_function_word(run.first)));
    std::string free;
    for (std::uint32_t position = 0; position < target.size(); ++position) {
      const bool is_near = position + 1 >= linked.first && position <= linked.end;
      append_to_key(free,
                    has_own && !is_near && is_taken(position, run) ? " " : target.key(position));
    }
    return has_any(free, entry.approved) ||
           is_keyword(finder_.line(Side::source).text_of(run), target.text_of(linked), entry.term);
  }

  /// The shortest run that is a forbidden translation, and is no part of an approved one.
  std::optional<Run> find_forbidden(const Concept& entry, Run run, Run linked) const {
    const Line target = finder_.line(Side::target);
    if (entry.forbidden.keys.empty() ||
        !has_any(target.key_of({0, target.size()}), entry.forbidden))
      return {};
    const bool is_part = has_any(target.key_of(linked), entry.approved);
    for (std::uint32_t size = 1; size <= most_run_tokens; ++size) {
      for (Run found{0, size}; found.end <= target.size(); ++found.first, ++found.end) {
        const std::string text = target.key_of(found);
        if (!has_any(text, entry.forbidden) || is_taken(found.first, run)) continue;
        const bool is_exact = std::ranges::count(entry.forbidden.keys, text) > 0;
        const bool is_approved = has_any(text, entry.approved) || (is_part && linked.holds(found));
        if (!is_approved || (is_exact && has_any(text, entry.approved))) return found;
      }
    }
    return {};
  }

  const LinkedCorpus& corpus_;
  TermFinder terms_;
  Inflections inflections_;
  SpanFinder finder_;
  OccurrenceMaker maker_;
  std::vector<Concept> entries_;
  std::vector<Use> uses_;
};

}  // namespace

TermsMet find_departures(const LinkedCorpus& corpus, std::span<const TermPair> glossary,
                         const std::function<void(Departure)>& visit) {
  Checker checker(corpus, glossary);
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) { checker.check(pair, visit); });
  return checker.terms_met();
}

bool has_translations_in_source(const LinkedCorpus& corpus, std::span<const TermPair> glossary) {
  const TermFinder phrases(column_of(glossary, Side::target), Inflections(corpus, Side::source));
  bool found = false;
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    if (!found)
      phrases.find_in({pair, Side::source, corpus.words.source},
                      [&](text::WordId, Run) { found = true; });
  });
  return found;
}

}  // namespace interlin::aligner
