#pragma once

#include <memory>
#include <string>
#include <vector>

#include "aligner/bitext/record_reader.hpp"
#include "aligner/corpus/text_settings.hpp"
#include "interlin/io/folder.hpp"

namespace interlin::aligner {

inline bool names_one_file(const std::vector<std::string>& paths) {
  return paths.size() == 1 && !io::is_folder(paths.front());
}

BitextFormat format_by_extension(const std::string& path);
/// For folders, and for files of several record formats, it is TMX.
BitextFormat format_of(const BitextFiles& files);

/// Whether the format holds raw text in records, some of which may be left out.
bool holds_raw_records(BitextFormat format);
inline bool is_table(BitextFormat format) {
  return format == BitextFormat::csv || format == BitextFormat::xlsx;
}

/// How a bitext is cut into tokens: as `usual`, unless its format or `trust_tokens` decides.
inline Tokenisation tokenisation_of(BitextFormat format, bool trust_tokens, Tokenisation usual) {
  if (trust_tokens || format == BitextFormat::conllu) return Tokenisation::own;
  return holds_raw_records(format) || format == BitextFormat::jsonl ? Tokenisation::words : usual;
}

std::unique_ptr<RecordReader> open_records(const BitextFiles& files);
/// The bitext must outlive the reader.
std::unique_ptr<RecordReader> open_records(const Bitext& bitext);
/// Without a check of the request.
std::unique_ptr<RecordReader> open_file(const BitextFiles& files, BitextFormat format);

// One for each format, which `open_records` chooses among.
std::unique_ptr<RecordReader> open_lines(const BitextFiles& files, BitextFormat format);
std::unique_ptr<RecordReader> open_table(const BitextFiles& files, BitextFormat format);
std::unique_ptr<RecordReader> open_json_lines(const BitextFiles& files);
std::unique_ptr<RecordReader> open_tmx(const BitextFiles& files);
std::unique_ptr<RecordReader> open_xliff(const BitextFiles& files);
std::unique_ptr<RecordReader> open_po(const BitextFiles& files);
std::unique_ptr<RecordReader> open_mo(const BitextFiles& files);
std::unique_ptr<RecordReader> open_conllu(const BitextFiles& files);
std::unique_ptr<RecordReader> open_pairs(const std::vector<TextPair>& pairs);

}  // namespace interlin::aligner
