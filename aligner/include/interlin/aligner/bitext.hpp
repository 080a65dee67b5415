#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/io/tables/choice.hpp"

namespace interlin::aligner {

/// `text` is `source ||| target`, or two line-parallel files. `conllu` is two files too, and `usfm`
/// two files or folders. `jsonl` has an object on each line, with a `source` and a `target`.
enum class BitextFormat { text, tsv, csv, tmx, xliff, po, conllu, mo, jsonl, xlsx, usfm };

inline const Names<BitextFormat> bitext_format_names = {
    {"text", BitextFormat::text}, {"tsv", BitextFormat::tsv},       {"csv", BitextFormat::csv},
    {"tmx", BitextFormat::tmx},   {"xliff", BitextFormat::xliff},   {"po", BitextFormat::po},
    {"mo", BitextFormat::mo},     {"conllu", BitextFormat::conllu}, {"jsonl", BitextFormat::jsonl},
    {"xlsx", BitextFormat::xlsx}, {"usfm", BitextFormat::usfm}};

/// How pieces show where words are: `▁un believ able`, or `un@@ believ@@ able`.
enum class Subwords { none, sentencepiece, bpe };

inline const Names<Subwords> subword_names = {{"sentencepiece", Subwords::sentencepiece},
                                              {"bpe", Subwords::bpe}};

/// The rows for the table of a glossary or a seed dictionary.
inline OptionTable glossary_rows(io::TableChoice& choice) {
  return table_of(choice, "glossary_", "for a glossary or a seed dictionary: ");
}

/// The rows for the languages of a result.
inline OptionTable language_rows(BySide<std::string>& languages) {
  return {option::text("source_language", "CODE", languages.source,
                       "the source's language, if the input does not name it"),
          option::text("target_language", "CODE", languages.target, "the same for the target")};
}

struct BitextOptions {
  /// None: as the extension says.
  std::optional<BitextFormat> format = {};
  /// For a file that declares none. Empty: UTF-8.
  std::string encoding = {};
  /// A language code in TMX, XLIFF and PO, a column's heading or number in a table, a number in
  /// TSV. Empty: what the file offers, which must leave no choice.
  std::string source = {};
  std::string target = {};

  /// Cut raw text into words, or take what stands between spaces. With neither, the format and
  /// the model decide.
  bool tokenize = false;
  bool keep_tokens = false;
  Subwords subwords = Subwords::none;
  /// Give a line that cannot be read an empty result and a note, instead of refusing it.
  bool skip_bad_lines = false;

  /// For a bitext that is a table; and for a glossary or a seed dictionary that goes with it.
  io::TableChoice table = {};
  io::TableChoice glossary_table = {};
};

inline OptionTable table_of(BitextOptions& options) {
  using namespace option;
  return OptionTable{choice("bitext_format", options.format, bitext_format_names,
                            "the bitext's format, if its extension does not tell")
                         .with_flag("input-format"),
                     encoding(options.encoding),
                     option::text("source", "NAME", options.source,
                                  "the source's language or column, in a file that has several"),
                     option::text("target", "NAME", options.target, "the same for the target"),
                     flag("skip_bad_lines", options.skip_bad_lines,
                          "give a line that cannot be read an empty result, and list it"),
                     flag("tokenize", options.tokenize, "cut raw text into words, in any script"),
                     flag("keep_tokens", options.keep_tokens,
                          "take what stands between spaces as the tokens"),
                     choice("subwords", options.subwords, subword_names,
                            "the input is pieces, to be aligned as whole words")} +
         table_of(options.table) + glossary_rows(options.glossary_table);
}

/// A sentence and its translation, in UTF-8.
using TextPair = BySide<std::string>;

/// Where pairs are, and how to read them. Nothing is read until a call needs it, and then once,
/// so a pipe will do. Copies are cheap.
class Bitext {
 public:
  explicit Bitext(const std::string& path, BitextOptions options = {});
  /// One file, one for each side, or any number of files and folders of the formats with records.
  static Bitext of_files(std::vector<std::string> paths, BitextOptions options = {});
  static Bitext of_pairs(std::vector<TextPair> pairs, BitextOptions options = {});

  const BitextOptions& options() const { return options_; }
  /// As the options or the extensions tell it. Several files of records count as TMX.
  BitextFormat format() const;
  const std::vector<std::string>& paths() const { return paths_; }
  /// Null for files.
  const std::vector<TextPair>* pairs() const { return pairs_.get(); }

 private:
  Bitext(std::vector<std::string> paths, std::shared_ptr<const std::vector<TextPair>> pairs,
         BitextOptions options);

  std::vector<std::string> paths_;
  std::shared_ptr<const std::vector<TextPair>> pairs_;
  BitextOptions options_;
};

}  // namespace interlin::aligner
