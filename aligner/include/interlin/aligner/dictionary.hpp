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
  /// Only so many headwords, the first. None: all.
  std::optional<std::size_t> top = {};
  /// No headword that is one of these or in this file, in any letter case or inflection. The file
  /// is a stop list or a glossary.
  std::vector<std::string> excepted = {};
  std::string except_file = {};
};

inline OptionTable table_of(DictionaryOptions& options) {
  using namespace option;
  return {
      flag("terms", options.terms, "add headwords of several words"),
      flag("reverse", options.reverse, "translate from the target language"),
      integer("min_count", "N", options.min_count, {1},
              "the fewest links of an entry (default: 2, or 1 below 1000 pairs)")
          .unless_zero(),
      probability("min_confidence", options.min_confidence, "the least confidence of an entry"),
      probability("min_probability", options.min_probability,
                  "the least probability, after a word's first translation"),
      integer("max_translations", "N", options.max_translations, {1},
              "the most entries for a word (default: " +
                  std::to_string(DictionaryOptions::usual_max_translations) + ")"),
      input("word_list", options.word_list, "look up only these words, one on each line")
          .with_flag("words"),
      integer("top", "N", options.top, {1}, "list only the first N headwords"),
      input("except_file", options.except_file, "leave out the terms of this stop list or glossary")
          .with_flag("except"),
      list("parts_of_speech", "TAGS", options.parts_of_speech,
           "with tags, only these parts of speech: NOUN,VERB")
          .with_flag("pos")};
}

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

inline const Names<DictionaryFormat> dictionary_format_names = {
    {"tsv", DictionaryFormat::tsv},     {"csv", DictionaryFormat::csv},
    {"xlsx", DictionaryFormat::xlsx},   {"jsonl", DictionaryFormat::jsonl},
    {"tbx", DictionaryFormat::tbx},     {"glossary", DictionaryFormat::glossary},
    {"moses", DictionaryFormat::moses}, {"marian", DictionaryFormat::marian}};

struct DictionaryOutput {
  std::string path = "-";
  /// None: as the extension says, or else TSV.
  std::optional<DictionaryFormat> format = {};
  /// The bitext's languages for TBX, where it does not name them.
  BySide<std::string> languages = {};
};

inline OptionTable table_of(DictionaryOutput& output) {
  return OptionTable{
             option::main_output(output.path, "the entries"),
             option::output_format(output.format, dictionary_format_names,
                                   "their format (default: as its extension says, or tsv)")} +
         language_rows(output.languages);
}

void write_dictionary(const Bitext& bitext, const DictionaryOutput& output,
                      const ModelSource& model = {}, const DictionaryOptions& options = {},
                      const Execution& execution = {});

/// The tables are not for terms.
void write_terms(const Bitext& bitext, const DictionaryOutput& output,
                 const ModelSource& model = {}, const DictionaryOptions& options = {},
                 const Execution& execution = {});

}  // namespace interlin::aligner
