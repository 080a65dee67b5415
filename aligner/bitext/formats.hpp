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

/// Whether they are two files of USFM, or folders that have some.
bool is_scripture(std::span<const std::string> paths);
/// Whether the format holds raw text in records, some of which may be left out.
bool holds_raw_records(BitextFormat format);
/// Whether a result is tied to its segment by an id, and not by its position.
inline bool has_ids(BitextFormat format) {
  return holds_raw_records(format) || format == BitextFormat::usfm;
}
inline bool is_table(BitextFormat format) {
  return format == BitextFormat::csv || format == BitextFormat::xlsx;
}

/// How a bitext is cut into tokens: as `usual`, unless its format or `trust_tokens` decides.
inline Tokenisation tokenisation_of(BitextFormat format, bool trust_tokens, Tokenisation usual) {
  if (trust_tokens || format == BitextFormat::conllu) return Tokenisation::own;
  return has_ids(format) || format == BitextFormat::jsonl ? Tokenisation::words : usual;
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
std::unique_ptr<RecordReader> open_usfm(const BitextFiles& files);
/// In eBible's files of one verse on each line, `<range>` says that a verse is part of the one
/// above. The other side's line joins that pair too, and an empty pair keeps its place.
std::unique_ptr<RecordReader> joining_ranges(std::unique_ptr<RecordReader> lines);
std::unique_ptr<RecordReader> open_pairs(const std::vector<TextPair>& pairs);

}  // namespace interlin::aligner
