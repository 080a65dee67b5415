#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "aligner/engine/corpus/text_settings.hpp"
#include "aligner/formats/record.hpp"

namespace interlin::aligner {

/// `text` is `source ||| target`, or two line-parallel files. `conllu` is two files too.
enum class BitextFormat { text, tsv, csv, tmx, xliff, po, conllu };

inline const std::vector<std::pair<std::string_view, BitextFormat>> bitext_formats = {
    {"text", BitextFormat::text},    {"tsv", BitextFormat::tsv},     {"csv", BitextFormat::csv},
    {"tmx", BitextFormat::tmx},      {"xliff", BitextFormat::xliff}, {"po", BitextFormat::po},
    {"conllu", BitextFormat::conllu}};

/// Where a bitext is, and how to read it.
struct BitextFiles {
  /// One file, or one for each side.
  std::vector<std::string> paths = {};
  /// None: as the extension says.
  std::optional<BitextFormat> format = {};
  /// Empty: as the file says, or else UTF-8.
  std::string encoding = {};
  /// A language code in TMX and XLIFF, a column's heading or number in CSV, a number in TSV.
  /// Empty: what the file offers, which must leave no choice.
  std::string source = {};
  std::string target = {};
};

BitextFormat format_of(const BitextFiles& files);

/// Whether the format holds raw text in records, some of which may be left out.
bool holds_raw_records(BitextFormat format);

/// How a bitext is cut into tokens: as `usual`, unless its format or `trust_tokens` decides.
inline Tokenisation tokenisation_of(BitextFormat format, bool trust_tokens, Tokenisation usual) {
  if (trust_tokens || format == BitextFormat::conllu) return Tokenisation::own;
  return holds_raw_records(format) ? Tokenisation::words : usual;
}

std::unique_ptr<RecordReader> open_records(const BitextFiles& files);

// One for each format, which `open_records` chooses among.
std::unique_ptr<RecordReader> open_lines(const BitextFiles& files);
std::unique_ptr<RecordReader> open_csv(const BitextFiles& files);
std::unique_ptr<RecordReader> open_tmx(const BitextFiles& files);
std::unique_ptr<RecordReader> open_xliff(const BitextFiles& files);
std::unique_ptr<RecordReader> open_po(const BitextFiles& files);
std::unique_ptr<RecordReader> open_conllu(const BitextFiles& files);

}  // namespace interlin::aligner
