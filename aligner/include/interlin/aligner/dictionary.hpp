#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "interlin/aligner/annotator.hpp"
#include "interlin/aligner/model.hpp"

namespace interlin::aligner {

struct FormCount {
  std::string text;
  std::size_t count = 0;
  /// As for an entry.
  std::size_t example_pair = 0;
  bool is_widespread = false;
};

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
  std::string source_example = {};
  std::string target_example = {};
  std::size_t example_pair = 0;
  /// For tagged text, a part of speech for each word.
  std::string source_pos;
  std::string target_pos;
  /// Only for `terms`: the forms in which each side was found.
  BySide<std::vector<FormCount>> variants = {};
  /// It comes from three different pairs or more, and so gives away none of them.
  bool is_widespread = false;
};

struct DictionaryOptions {
  static constexpr double usual_min_probability = 0.05;
  static constexpr std::size_t usual_max_translations = 5;

  /// In a dictionary, add headwords of several words.
  bool terms = false;
  /// From the target language to the source language. Entries call the headword `source` still.
  bool reverse = false;
  /// 0 stands for 2, or for 1 in a bitext of fewer than 1,000 pairs.
  std::size_t min_count = 0;
  double min_confidence = 0;
  /// For a headword's translations after its first. None: the usual, or no limit in a table.
  std::optional<double> min_probability = {};
  std::optional<std::size_t> max_translations = {};
  /// Only these headwords and those in this file, in any letter case. With neither, all.
  std::vector<std::string> words = {};
  std::string word_list = {};
  /// Only headwords with one of these parts of speech; empty for all.
  std::vector<std::string> parts_of_speech = {};
  /// For either side of the bitext, what gives its tokens their parts of speech and their lemmas.
  BySide<Annotator> annotators = {};
};

/// Frequent headwords first, each with its best translation first.
std::vector<Entry> dictionary(const Bitext& bitext, const ModelSource& model = {},
                              const DictionaryOptions& options = {},
                              const Execution& execution = {});

/// A glossary: the best terms first, of one word or several, each with its best translation first.
/// Inflected forms make one entry. Each listed word is one term, and one that gets no entry is
/// noted.
std::vector<Entry> terms(const Bitext& bitext, const ModelSource& model = {},
                         const DictionaryOptions& options = {}, const Execution& execution = {});

/// `moses` and `marian` are tables of every link, over the input's own tokens.
enum class DictionaryFormat { tsv, csv, jsonl, tbx, glossary, moses, marian, xlsx };

struct DictionaryOutput {
  std::string path = "-";
  /// None: as the extension says, or else TSV.
  std::optional<DictionaryFormat> format = {};
  /// The bitext's languages for TBX, where it does not name them.
  BySide<std::string> languages = {};
};

void write_dictionary(const Bitext& bitext, const DictionaryOutput& output,
                      const ModelSource& model = {}, const DictionaryOptions& options = {},
                      const Execution& execution = {});

/// The tables are not for terms.
void write_terms(const Bitext& bitext, const DictionaryOutput& output,
                 const ModelSource& model = {}, const DictionaryOptions& options = {},
                 const Execution& execution = {});

}  // namespace interlin::aligner
