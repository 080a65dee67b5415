#include "tagger/morphology/bundle_guesser.hpp"

#include <algorithm>
#include <map>

#include "interlin/text/unicode.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t longest_suffix = 6;
constexpr std::size_t longest_prefix = 4;
constexpr std::size_t rows_per_example = 128;
constexpr float learning_rate = 0.22F;
/// How many counts the guess is worth beside a word's own.
constexpr float guess_counts = 1.5F;
/// Only so many of a tag's bundles are guessed; the others must have been seen with the word.
constexpr std::size_t most_guessed = 400;

std::size_t guessed_count(const Bundles& bundles, Label tag) {
  return std::min(bundles.count_of(tag), most_guessed);
}

std::size_t tag_count(const Bundles& bundles) {
  return bundles.size() == 0 ? 0 : bundles.tag(bundles.size() - 1) + 1;
}

/// Bundles that have a feature in common share its weights.
classifier::Outcomes outcomes_of(const Bundles& bundles, Label tag) {
  classifier::Outcomes outcomes(guessed_count(bundles, tag));
  std::map<Part, std::uint32_t> columns;
  for (Label label = 0; label < outcomes.labels; ++label) {
    for (const Part part : bundles.parts(bundles.first_of(tag) + label)) {
      const auto [column, is_new] = columns.try_emplace(part, outcomes.columns);
      if (is_new) ++outcomes.columns;
      outcomes.parts.add(column->second);
    }
    outcomes.parts.close_row();
  }
  return outcomes;
}

/// Nothing here comes from the word's own analyses, so a known word stands for an unknown one.
void describe(const BundleGuesser::KnownWords& evidence, const SpelledWord& word, Label tag,
              std::vector<Feature>& features) {
  features = {"bias"_f, conjoin("kind"_f, word.shape.kind),
              conjoin("pattern"_f, word.shape.pattern)};
  for (std::size_t size = 1; size <= longest_suffix; ++size) {
    features.push_back(
        conjoin("suffix"_f, size, feature_of(text::last_characters(word.key, size))));
  }
  for (std::size_t size = 1; size <= longest_prefix; ++size) {
    features.push_back(
        conjoin("prefix"_f, size, feature_of(text::first_characters(word.key, size))));
  }

  for_each_sibling(word.key, evidence.words, [&](WordId sibling, std::size_t shared) {
    const auto analyses = evidence.analyses.of_key(sibling);
    if (analyses.empty()) return;
    const Bundle bundle = analyses.front().bundle;
    const Feature ending = feature_of(std::string_view(word.key).substr(shared));
    features.push_back(
        conjoin("endings"_f, feature_of(evidence.words.keys[sibling].substr(shared)), ending));
    features.push_back(conjoin("sibling and ending"_f, bundle, ending));
    if (evidence.bundles.tag(bundle) != tag) return;
    for (const Part part : evidence.bundles.parts(bundle))
      features.push_back(conjoin("sibling"_f, part));
  });
  std::ranges::sort(features);
  features.erase(std::ranges::unique(features).begin(), features.end());
}

}  // namespace

BundleGuesser BundleGuesser::train(const KnownWords& evidence) {
  const auto& [words, bundles, analyses] = evidence;
  std::vector<WordExamples> examples(tag_count(bundles));
  std::vector<Feature> features;
  for (WordId key = 0; key < words.keys.size(); ++key) {
    std::map<Label, std::vector<Candidate>> shares;
    for (const Analysis& analysis : analyses.of_key(key)) {
      const Label tag = bundles.tag(analysis.bundle);
      const Label label = analysis.bundle - bundles.first_of(tag);
      if (bundles.count_of(tag) == 1 || label >= most_guessed) continue;
      shares[tag].push_back({label, static_cast<float>(analysis.count)});
    }
    for (auto& [tag, seen] : shares) {
      describe(evidence, SpelledWord(words.forms[analyses.of_key(key).front().form], words), tag,
               features);
      normalise(seen);
      examples[tag].features.add_row(features);
      examples[tag].shares.add_row(seen);
    }
  }
  BundleGuesser guesser;
  for (Label tag = 0; tag < examples.size(); ++tag) {
    const classifier::Outcomes outcomes = outcomes_of(bundles, tag);
    guesser.by_tag_.push_back(
        examples[tag].fit(outcomes, outcomes.labels, rows_per_example, learning_rate));
  }
  return guesser;
}

void BundleGuesser::guess(const KnownWords& evidence, const SpelledWord& word, Label tag,
                          std::vector<Candidate>& candidates) const {
  const Bundle first = evidence.bundles.first_of(tag);
  candidates = {{first, 1}};
  if (evidence.bundles.count_of(tag) == 1) return;
  thread_local std::vector<Feature> features;
  describe(evidence, word, tag, features);
  by_tag_[tag].classify(features, guessed_count(evidence.bundles, tag), candidates);
  for (Candidate& candidate : candidates)
    candidate = {first + candidate.label, guess_counts * candidate.weight};

  for (const Analysis& seen : evidence.analyses.of_key(word.key_id)) {
    if (evidence.bundles.tag(seen.bundle) != tag) continue;
    auto candidate = std::ranges::find(candidates, seen.bundle, &Candidate::label);
    if (candidate == candidates.end()) candidate = candidates.insert(candidate, {seen.bundle, 0});
    candidate->weight += seen.count;
  }
  keep_likely_bundles(candidates);
}

void BundleGuesser::save(io::ModelWriter& writer) const {
  for (const classifier::Weights& weights : by_tag_) weights.save_packed(writer);
}

BundleGuesser BundleGuesser::load(io::ModelReader& reader, const Bundles& bundles) {
  BundleGuesser guesser;
  for (Label tag = 0; tag < tag_count(bundles); ++tag) {
    guesser.by_tag_.push_back(classifier::Weights::load_packed(reader, outcomes_of(bundles, tag)));
  }
  return guesser;
}

void BundleCache::begin() {
  constexpr std::size_t most_words = 1U << 17;
  constexpr std::size_t most_bytes = 1U << 24;
  if (known_.size() > most_words || known_.memory_bytes() > most_bytes) {
    known_ = {};
    known_tokens_.clear();
    known_candidates_.clear();
  }
  tokens_.clear();
  candidates_.clear();
}

std::size_t BundleCache::add(std::string_view form, Label tag) {
  key_.assign(form).append({static_cast<char>(tag >> 8), static_cast<char>(tag)});
  const WordId id = known_.add(key_);
  if (id == known_tokens_.size()) {
    const SpelledWord word(form, evidence_.words);
    guesser_.guess(evidence_, word, tag, guessed_);
    known_tokens_.emplace_back(word, tag);
    known_candidates_.add_row(guessed_);
  }
  tokens_.push_back(known_tokens_[id]);
  candidates_.add_row(known_candidates_[id]);
  return known_candidates_.start(id);
}

}  // namespace interlin::tagger
