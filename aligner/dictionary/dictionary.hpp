#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "aligner/engine/model/model.hpp"
#include "aligner/workflow/stored_bitext.hpp"
#include "interlin/run/execution.hpp"

namespace interlin::aligner {

inline constexpr std::size_t small_bitext = 1000;
/// An example is cut short after this many.
inline constexpr std::size_t max_example_characters = 500;

/// A word or term and one of its translations.
struct Entry {
  /// In their usual spelling.
  std::string source;
  std::string target;
  /// The share of the source's translations that this target has, and the other way round.
  double probability = 0;
  double reverse_probability = 0;
  /// How often the two were linked.
  std::size_t count = 0;
  /// From 0 to 1. It grows with the count, with how sure the links were, and with the two shares.
  double confidence = 0;
  /// A short pair in which they are linked, and its position in the bitext.
  std::string source_example;
  std::string target_example;
  std::size_t example_pair = 0;
  /// For tagged text, a part of speech for each word.
  std::string source_pos;
  std::string target_pos;
};

struct DictionaryOptions {
  /// Add entries of several words.
  bool terms = false;
  /// From the target language to the source language. Entries call the headword `source` still.
  bool reverse = false;
  /// 0 stands for 2, or for 1 in a bitext of fewer than `small_bitext` pairs.
  std::size_t min_count = 0;
  double min_confidence = 0;
  /// For a headword's translations after its first.
  double min_probability = 0.05;
  std::size_t max_translations = 5;
  /// Only these headwords, in any letter case; empty for all.
  std::vector<std::string> words = {};
  /// Only headwords with one of these parts of speech; empty for all.
  std::vector<std::string> parts_of_speech = {};
};

/// The entries that a model's links give, most often translated headwords first, and each one's
/// best translation first. The bitext must have kept its records.
std::vector<Entry> build_dictionary(const StoredBitext& bitext, const Model& model,
                                    const DictionaryOptions& options = {},
                                    const Execution& execution = {});

}  // namespace interlin::aligner
