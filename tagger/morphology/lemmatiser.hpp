#pragma once

#include <string>
#include <vector>

#include <absl/container/flat_hash_map.h>

#include "interlin/classifier/choices.hpp"
#include "tagger/morphology/bundle_guesser.hpp"

namespace interlin::tagger {

/// A form that was seen with a bundle gets its commonest lemma there. For any other, a log-linear
/// model ranks what the corpus's edits make of it, as in Lemming (Müller et al., 2015), and a
/// second one chooses the letter case.
class Lemmatiser {
 public:
  using KnownWords = BundleGuesser::KnownWords;

  /// `lemmas` spells those of the analyses.
  static Lemmatiser train(const KnownWords& evidence, text::Vocabulary lemmas);

  std::size_t lemma_count() const { return lemmas_.size(); }
  std::string lemma_of(const KnownWords& evidence, const SpelledWord& word, Bundle bundle) const;

  /// Replaces the lemmas that pass a test by stand-ins.
  void forget_if(const std::function<bool(std::string_view)>& test, const KnownWords& evidence);

  void save(io::ModelWriter& writer) const;
  /// Call `index` before using it.
  static Lemmatiser load(io::ModelReader& reader);
  /// Derives the edits, and what is known of each lemma, from the analyses.
  void index(const KnownWords& evidence);

 private:
  /// A word whose lemma is sought. In training, its own analysis is as if never seen.
  struct Question {
    const KnownWords& evidence;
    const SpelledWord& word;
    Bundle bundle;
    const Analysis* own = nullptr;
  };
  /// Lemmas in small letters, each with its features.
  struct Proposals {
    std::vector<std::string> lemmas;
    Rows<Feature> features;
  };

  std::vector<std::string> lemmas_of(const Question& question, WordId key) const;
  std::span<const WordId> edits_for(const Question& question, std::string_view end) const;
  Proposals propose(const Question& question) const;
  classifier::Feature seen_for_word(const Question& question, const std::string& lemma) const;
  void describe(const Question& question, std::string_view form, const std::string& lemma,
                Rows<Feature>& features) const;
  classifier::Choice pose_casing(const Question& question, const std::string& lemma) const;
  void add_use(const std::string& lemma, const Analysis& analysis, const KnownWords& evidence);
  bool has_lemma(const Analysis& analysis) const;
  std::vector<Analysis> uses_of(const Question& question, const std::string& lemma) const;

  text::Vocabulary lemmas_;
  classifier::Weights ranking_{classifier::Outcomes(1)};
  classifier::Weights casing_{classifier::Outcomes(3)};

  text::Vocabulary edits_;
  /// By a tag and the end that they remove: the edits that several words take.
  absl::flat_hash_map<Feature, std::vector<WordId>> edits_by_end_;
  /// How many analyses take each edit with each bundle.
  absl::flat_hash_map<Feature, std::uint32_t> edit_counts_;
  /// How many lemmas of each tag have each ending.
  absl::flat_hash_map<Feature, std::uint32_t> ending_counts_;
  /// For each lemma in small letters, a few of its analyses.
  absl::flat_hash_map<std::string, std::vector<Analysis>> uses_;
};

}  // namespace interlin::tagger
