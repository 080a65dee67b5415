#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "interlin/aligner/model.hpp"
#include "interlin/document/format.hpp"

namespace interlin::aligner {

/// Running text in memory, read as a file of plain text is.
struct RunningText {
  std::string text;
};

/// The path of a document or of a folder of them; a text; or the sentences of one.
using Documents = std::variant<std::string, RunningText, std::vector<std::string>>;

struct SentenceOptions {
  /// None: as each file's extension says.
  std::optional<document::Format> input_format = {};
  /// For a file that declares none. Empty: UTF-8.
  std::string encoding = {};
  /// Take each line of a file as one sentence, whose index is the line's.
  bool sentence_per_line = false;
  /// Empty: as the names of the files or their contents say. They also help to pair files.
  BySide<std::string> languages = {};

  /// What is known already: a word aligner for these languages, words with their translations, and
  /// a file of more. It matters for short documents.
  std::optional<Aligner> model = {};
  std::vector<TextPair> seeds = {};
  std::string seed_dictionary = {};
  io::TableChoice glossary_table = {};
};

inline OptionTable table_of(SentenceOptions& options) {
  using namespace option;
  return language_rows(options.languages) +
         OptionTable{
             choice("input_format", options.input_format, document::format_names,
                    "the documents' format, if extensions do not tell"),
             encoding(options.encoding),
             flag("sentence_per_line", options.sentence_per_line, "take each line as one sentence"),
             input("seed_dictionary", options.seed_dictionary,
                   "known translations, which help short documents")} +
         glossary_rows(options.glossary_table);
}

/// A run of source sentences with the run of target sentences that translates it, or one sentence
/// that has no translation.
struct Bead {
  /// The source file's path within its folder, or its name.
  std::string document;
  /// Counted from 0 in each document.
  BySide<std::vector<std::size_t>> sentences;
  TextPair text;
  /// That the bead is just so.
  double probability = 0;
};

/// Every sentence is in one bead. They come in the order of the documents and of their text.
std::vector<Bead> align_sentences(const Documents& source, const Documents& target,
                                  const SentenceOptions& options = {},
                                  const Execution& execution = {});

/// `jsonl` holds every bead, and so does `html`, which is a page to correct them in. The others are
/// bitexts, which hold those that have two sides.
enum class BeadFormat { text, tsv, csv, tmx, jsonl, xlsx, html };

inline const Names<BeadFormat> bead_format_names = {
    {"text", BeadFormat::text}, {"tsv", BeadFormat::tsv}, {"csv", BeadFormat::csv},
    {"xlsx", BeadFormat::xlsx}, {"tmx", BeadFormat::tmx}, {"jsonl", BeadFormat::jsonl},
    {"html", BeadFormat::html}};

struct SentenceOutput {
  std::string path = "-";
  /// None: as the extension says, or else `text`.
  std::optional<BeadFormat> format = {};
  /// The least probability of a pair in a bitext.
  double threshold = 0;
  /// A bitext is also to hold copies, repeats, lines of contents and pairs without letters.
  bool keep_all = false;
};

inline OptionTable table_of(SentenceOutput& output) {
  return {option::main_output(output.path, "the pairs"),
          option::output_format(output.format, bead_format_names,
                                "the output's format, if its extension does not tell"),
          option::probability("threshold", output.threshold,
                              "the least probability of a pair, except in JSONL"),
          option::flag("keep_all", output.keep_all,
                       "also write copies, repeats and pairs without letters")};
}

/// Throws Error, and writes nothing, if a bitext would hold no pair.
void write_sentences(const Documents& source, const Documents& target, const SentenceOutput& output,
                     const SentenceOptions& options = {}, const Execution& execution = {});

}  // namespace interlin::aligner
