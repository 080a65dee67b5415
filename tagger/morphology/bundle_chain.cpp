#include "tagger/morphology/bundle_chain.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "interlin/hmm/posteriors.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::tagger {
namespace {

/// How much the guesser's log-probability counts.
constexpr float guess_weight = 0.8F;
constexpr std::ptrdiff_t reach_before = 7;
constexpr std::ptrdiff_t reach_after = 4;

/// The column of the arcs' weights. Those of the parts follow it, and then those of the bundles.
constexpr Label arc_column = 0;
constexpr std::size_t most_known_arcs = 1 << 18;
/// Scores are held within this, so that no path is lost to the range of a float.
constexpr float widest_score = 12;

}  // namespace

Token::Token(const SpelledWord& word, Label its_tag)
    : tag(its_tag),
      key(feature_of(word.key)),
      suffix(feature_of(text::last_characters(word.key, 3))),
      short_suffix(feature_of(text::last_characters(word.key, 2))),
      kind(word.shape.kind) {}

void BundleChain::describe_word(std::size_t step) {
  static const Token beyond;
  const auto at = [&](std::ptrdiff_t distance) -> const Token& {
    return step + distance < length() ? tokens_[step + distance] : beyond;
  };
  const auto usual = [&](std::ptrdiff_t distance) -> Bundle {
    return step + distance < length() ? (*candidates_)[step + distance].front().label : 0;
  };
  const Token& word = at(0);
  const Label tag = word.tag;
  // Between which bundles the choice mainly lies.
  const Feature doubt = conjoin(usual(0), (*candidates_)[step][1].label);
  for (const Feature feature : {
           conjoin("tag"_f, tag, word.kind, step == 0),
           conjoin("word"_f, word.key),
           conjoin("doubt"_f, doubt),
           conjoin("word -1"_f, at(-1).key),
           conjoin("word +1"_f, at(1).key),
           conjoin("tag, word -1"_f, tag, at(-1).key),
           conjoin("tag, word +1"_f, tag, at(1).key),
           conjoin("word -2, tag -1"_f, at(-2).key, at(-1).tag),
           conjoin("word +2, tag +1"_f, at(2).key, at(1).tag),
           conjoin("words -1 0"_f, at(-1).key, word.key),
           conjoin("words 0 +1"_f, word.key, at(1).key),
           conjoin("suffix -1"_f, at(-1).short_suffix, at(-1).tag),
           conjoin("suffix +1"_f, at(1).short_suffix, at(1).tag),
           conjoin("suffixes -1 0"_f, at(-1).short_suffix, word.short_suffix),
           conjoin("tags -2 -1"_f, tag, at(-2).tag, at(-1).tag),
           conjoin("tags +1 +2"_f, tag, at(1).tag, at(2).tag),
           conjoin("tags -1 +1"_f, tag, at(-1).tag, at(1).tag),
           conjoin("doubt, tag -1"_f, doubt, at(-1).tag),
           conjoin("doubt, tag +1"_f, doubt, at(1).tag),
           conjoin("word, tag +1"_f, word.key, at(1).tag),
           conjoin("usual -2"_f, tag, usual(-2)),
           conjoin("usual +2"_f, tag, usual(2)),
           conjoin("sentence"_f, tag, tokens_.back().key, step < 2),
       }) {
    features_.add(feature);
  }
  // A word is governed from afar: by the nearest preposition, verb or subject on either side.
  for (const std::ptrdiff_t direction : {-1, 1}) {
    std::array<Label, reach_before> met{};
    std::size_t count = 0;
    const std::ptrdiff_t reach = direction < 0 ? reach_before : reach_after;
    for (std::ptrdiff_t distance = direction; std::abs(distance) <= reach; distance += direction) {
      const Token& other = at(distance);
      if (other.tag == edge) break;
      if (std::count(met.begin(), met.begin() + count, other.tag) > 0) continue;
      const bool is_next = count < 2;
      met[count++] = other.tag;
      features_.add(conjoin("nearest word"_f, direction, is_next, other.key));
      features_.add(conjoin("nearest bundle"_f, direction, is_next, tag, usual(distance)));
    }
  }
}

void BundleChain::find_columns(std::size_t step) {
  const std::span<const Candidate> candidates = (*candidates_)[step];
  for (const Candidate& candidate : candidates) {
    for (const Part part : bundles_.parts(candidate.label)) {
      auto column = std::ranges::find(found_, 1 + part, &Candidate::label);
      if (column == found_.end()) column = found_.insert(column, {1 + part, 0});
      ++column->weight;
    }
    found_.push_back({static_cast<Label>(1 + bundles_.part_count() + candidate.label), 0});
  }
  std::erase_if(found_,
                [&](const Candidate& column) { return column.weight == candidates.size(); });
  for (Candidate& column : found_) column.weight = 0;
}

template <class Visit>
void BundleChain::for_each_column(std::size_t step, Bundle bundle, Visit visit) {
  const std::span<const Part> parts = bundles_.parts(bundle);
  for (Candidate& column : columns_[step]) {
    if (column.label == 1 + bundles_.part_count() + bundle ||
        std::ranges::find(parts, column.label - 1) != parts.end()) {
      visit(column.weight);
    }
  }
}

void BundleChain::weigh_word(std::size_t step) {
  const std::span<float> scores(&emissions_[candidates_->start(step)], width(step));
  weights_.score(features_[step], columns_[step]);
  for (std::size_t index = 0; index < scores.size(); ++index) {
    const auto [bundle, probability] = (*candidates_)[step][index];
    scores[index] = guess_weight * std::log(probability);
    for_each_column(step, bundle, [&](float weight) { scores[index] += weight; });
  }
  const float best = std::ranges::max(scores);
  for (float& score : scores) score = std::exp(std::max(score - best, -2 * widest_score));
}

std::span<const Feature> BundleChain::describe_arc(Bundle from, Bundle to) {
  const Feature tags = conjoin(bundles_.tag(from), bundles_.tag(to));
  arc_features_ = {conjoin("bundles"_f, from, to)};
  std::span<const Part> before = bundles_.parts(from);
  for (const Part part : bundles_.parts(to)) {
    const std::uint32_t attribute = bundles_.attribute(part);
    while (!before.empty() && bundles_.attribute(before[0]) < attribute) before = before.subspan(1);
    if (before.empty() || bundles_.attribute(before[0]) != attribute) continue;
    arc_features_.push_back(conjoin("agreement"_f, tags, attribute, before[0] == part));
    arc_features_.push_back(conjoin("values"_f, tags, before[0], part));
  }
  return arc_features_;
}

float BundleChain::weigh_arc(Bundle from, Bundle to) {
  const auto [known, is_new] = known_arcs_.try_emplace(from * bundles_.size() + to);
  if (is_new) {
    Candidate arc{arc_column, 0};
    weights_.score(describe_arc(from, to), {&arc, 1});
    known->second = std::exp(std::clamp(arc.weight, -widest_score, widest_score));
  }
  return known->second;
}

void BundleChain::assign(std::span<const Token> tokens, const Lattice& candidates) {
  tokens_ = tokens;
  candidates_ = &candidates;
  if (known_arcs_.size() > most_known_arcs) known_arcs_.clear();
  features_.clear();
  columns_.clear();
  arcs_.clear();
  emissions_.assign(candidates.items().size(), 1);
  for (std::size_t step = 0; step < length(); ++step) {
    found_.clear();
    if (width(step) > 1) {
      describe_word(step);
      find_columns(step);
    }
    features_.close_row();
    columns_.add_row(found_);
    weights_.prefetch(features_[step], found_);
  }
  for (std::size_t step = 0; step < length(); ++step) {
    if (width(step) > 1) weigh_word(step);
    for (const Candidate& from : step > 0 ? candidates[step - 1] : std::span<const Candidate>()) {
      const bool is_settled = width(step - 1) == 1 && width(step) == 1;
      for (const Candidate& to : candidates[step])
        arcs_.add(is_settled ? 1 : weigh_arc(from.label, to.label));
    }
    arcs_.close_row();
  }
}

void BundleChain::decode(std::vector<std::uint32_t>& best) {
  hmm::posteriors(*this, workspace_);
  best.clear();
  for (std::size_t step = 0; step < length(); ++step) {
    best.push_back(std::ranges::max_element(workspace_.table[step]) -
                   workspace_.table[step].begin());
  }
}

void BundleChain::learn(std::span<const std::uint32_t> answers, classifier::Learner& learner) {
  hmm::posteriors(*this, workspace_, [&](std::size_t step, auto before, auto after) {
    for_each_arc(step, [&](std::size_t from, std::size_t to, float weight) {
      const bool is_right = from == answers[step - 1] && to == answers[step];
      const Candidate error{arc_column, before[from] * weight * after[to] - (is_right ? 1 : 0)};
      if (std::abs(error.weight) < classifier::Learner::least_error) return;
      learner.update(
          describe_arc((*candidates_)[step - 1][from].label, (*candidates_)[step][to].label),
          {&error, 1});
    });
  });
  for (std::size_t step = 0; step < length(); ++step) {
    if (workspace_.table[step][answers[step]] > 1 - classifier::Learner::least_error) continue;
    for (Candidate& column : columns_[step]) column.weight = 0;
    for (std::size_t index = 0; index < width(step); ++index) {
      const float error = workspace_.table[step][index] - (index == answers[step] ? 1 : 0);
      for_each_column(step, (*candidates_)[step][index].label, [&](float& sum) { sum += error; });
    }
    learner.update(features_[step], columns_[step]);
  }
  known_arcs_.clear();
}

}  // namespace interlin::tagger
