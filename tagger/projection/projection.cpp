#include "tagger/projection/projection.hpp"

#include <algorithm>

#include "tagger/model/count_table.hpp"
#include "tagger/model/spelling.hpp"

namespace interlin::tagger {
namespace {

/// A word that is linked to several has less to say about each one's tag.
constexpr float shared_link_weight = 0.1F;
/// A word with fewer votes than this gets no tag.
constexpr float least_votes = 0.9F;
/// A word's plausible tags: the leading few, with at least this share of the leader's votes.
constexpr std::size_t most_plausible_tags = 2;
constexpr float plausible_share = 0.4F;

bool is_punctuation(std::string_view form) { return shape_of(form).kind == WordKind::punctuation; }

Label tag_alone(const std::string& form, const Engine& engine) {
  Sentence sentence{.words = {Word{form}}};
  engine.tag({&sentence, 1});
  return engine.tags().find(sentence.words.front().tag);
}

}  // namespace

void Projection::add(const Sentence& source, std::span<const std::string> target,
                     std::span<const Link> links) {
  std::vector<Token> tokens;
  tokens.reserve(target.size());
  for (const std::string& form : target) tokens.push_back({add_spelling(form)});
  std::vector<std::size_t> link_counts(target.size());
  for (const Link link : links) ++link_counts[link.target];

  for (const auto [from, to] : links) {
    const Word& word = source.words[from];
    if (is_punctuation(word.form)) continue;
    const float weight = word.probability * (link_counts[to] > 1 ? shared_link_weight : 1);
    if (weight >= tokens[to].suggestion.weight) {
      tokens[to].suggestion = {engine_.tags().find(word.tag), weight};
    }
  }
  sentences_.add_row(tokens);
}

void Projection::label(const std::function<void(const Sentence&)>& visit) const {
  const Lattice plausible = elect();
  for (std::size_t index = 0; index < sentences_.size(); ++index) {
    Sentence sentence;
    for (const auto& [spelling, suggestion] : sentences_[index]) {
      const auto [key, evident_tag] = facts_[spelling];
      const bool is_plausible =
          std::ranges::count(plausible[key], suggestion.label, &Candidate::label) > 0;
      const Label tag = evident_tag == edge && is_plausible ? suggestion.label : evident_tag;
      sentence.words.push_back(
          {std::string(spellings_[spelling]), std::string(engine_.tags()[tag])});
    }
    visit(sentence);
  }
}

WordId Projection::add_spelling(const std::string& form) {
  const WordId spelling = spellings_.add(form);
  if (spelling < facts_.size()) return spelling;
  // Numbers, punctuation and symbols need no translation, so the tagger can be asked directly.
  const Label tag = has_letters(shape_of(form)) ? edge : tag_alone(form, engine_);
  facts_.push_back({keys_.add(key_of(form)), tag});
  return spelling;
}

/// Each key's plausible tags.
Lattice Projection::elect() const {
  std::vector<CountTable::Event> ballots;
  for (const auto& [spelling, suggestion] : sentences_.items()) {
    ballots.push_back({facts_[spelling].key, suggestion.label, suggestion.weight});
  }
  const CountTable votes(ballots);
  Lattice plausible;
  for (WordId key = 0; key < keys_.size(); ++key) {
    std::vector<Candidate> tags;
    if (votes[key].total() >= least_votes) {
      tags = votes[key].candidates();
      keep_heaviest(tags, most_plausible_tags, plausible_share);
    }
    plausible.add_row(tags);
  }
  return plausible;
}

}  // namespace interlin::tagger
