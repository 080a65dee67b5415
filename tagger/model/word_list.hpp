#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "interlin/io/model_file.hpp"
#include "interlin/text/vocabulary.hpp"
#include "tagger/model/labels.hpp"

namespace interlin::tagger {

using text::no_word;
using text::WordId;

/// The words that training met. A word's *form* is as written; its *key* ignores letter case.
struct WordList {
  text::Vocabulary forms;
  text::Vocabulary keys;
  std::vector<WordId> key_of_form;
  /// The keys that have accents, without them, and the first key that each came from.
  text::Vocabulary bare_keys;
  std::vector<WordId> key_of_bare;
  /// The keys that may have tags, among which a word's relatives are sought.
  std::vector<WordId> alphabetical_keys;
  /// For each key, its class in each of several clusterings. Empty without unlabelled text.
  std::vector<std::vector<std::uint16_t>> clusterings;

  /// Returns the id of the word's canonical form.
  WordId add(std::string_view word);
  /// Fills `alphabetical_keys` with those that are marked.
  void sort_keys(const std::vector<bool>& is_tagged);

  /// The id of `key`, or else of one that differs only in its accents, or else `no_word`.
  WordId nearest_key(std::string_view key) const;

  /// The key's class in one clustering. Rare and unknown keys have class 0.
  Feature cluster(std::size_t clustering, WordId key) const {
    return key == no_word ? 0 : clusterings[clustering][key];
  }

  void save(io::ModelWriter& writer) const;
  static WordList load(io::ModelReader& reader);
};

}  // namespace interlin::tagger
