#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "aligner/glossary/counts/linked_corpus.hpp"

// Telling the forms of a word. All text here is a run's key.

namespace interlin::aligner {

/// In the order of the alphabet, inflections lie within so many words of each other.
inline constexpr std::size_t compared_neighbours = 24;

/// Whether two phrases are spelled alike but for their words' endings. That is enough for two
/// translations of one term, but not for any two words.
bool differ_in_endings(std::string_view first, std::string_view second);

/// The letters that all forms of a word start with.
std::string_view start_of_forms(std::string_view word);

/// Inflections have the same outline, unless their stems are very short.
std::string outline_of(std::string_view key);

/// Tells which words of one side are forms of each other. Two endings inflect if the words that
/// differ in them translate alike as a rule, as "" and "s" do in English, but not "" and "er".
/// Lemmas overrule that, and stems decide where the corpus has too few examples. For one thread.
class Inflections {
 public:
  /// The corpus must outlive it.
  Inflections(const LinkedCorpus& corpus, Side side);

  const Headwords& headwords() const { return headwords_; }

  /// For phrases too, word by word. Neither need be in the corpus.
  bool are_forms(std::string_view first, std::string_view second) const;
  /// The same for a word that is expected to be a form of the `second`, where less evidence will
  /// do.
  bool may_be_forms(std::string_view first, std::string_view second) const;
  /// Whether two words that look like forms of one are known to mean different things, as "puerta"
  /// and "puerto" do: each has a steady translation that the other hardly ever has.
  bool are_look_alikes(std::string_view first, std::string_view second) const;
  /// The other words of the corpus that are forms of this one.
  const std::vector<std::string_view>& forms_of(std::string_view word) const;
  bool has(std::string_view word) const { return find(word) != nullptr; }

 private:
  struct Word {
    std::string_view key;
    std::string_view lemma;
    /// Its commonest, and how often it is linked to that.
    std::string_view translation = {};
    std::size_t links = 0;
    /// All its translations, each with its links.
    std::vector<std::pair<std::string_view, std::size_t>> translations = {};

    /// The share of its links that go to forms of `other`.
    double share_of(std::string_view other) const;
  };
  struct Rule {
    double pairs = 0;
    double alike = 0;

    double share() const { return pairs == 0 ? 0 : alike / pairs; }
  };
  /// The shorter first.
  using Endings = std::pair<std::string_view, std::string_view>;

  const Word* find(std::string_view key) const;
  bool are_forms_of_word(std::string_view first, std::string_view second) const;
  bool has_few_rules() const;
  void learn_rules();

  const Headwords& headwords_;
  /// In the order of their keys.
  std::vector<Word> words_;
  std::map<Endings, Rule> rules_;
  /// The one with the most examples, such as that of the plural.
  const Rule* commonest_ = nullptr;
  mutable std::unordered_map<std::string, std::vector<std::string_view>> forms_;
};

}  // namespace interlin::aligner
