#include "aligner/bitext/formats.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "aligner/bitext/file_list.hpp"
#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/folder.hpp"

namespace interlin::aligner {
namespace {

void check_request(const BitextFiles& files, BitextFormat format) {
  using enum BitextFormat;
  if (files.paths.empty() || (files.paths.size() > 2 && !holds_raw_records(format))) {
    throw UsageError(
        "a bitext is one file, one for each side, or any number of TMX, XLIFF, PO, MO, CSV and "
        "XLSX files and their folders");
  }
  if (files.paths.size() == 1 && (format == conllu || format == usfm)) {
    throw UsageError(fmt::format("{} holds one language; give two files, one for each side",
                                 format == usfm ? "USFM" : "CoNLL-U"));
  }
  if (files.paths.size() == 2 && (format == tsv || format == jsonl)) {
    throw UsageError(
        "a file in this format holds both sides, so give just one; if these are two line-parallel "
        "texts, pass " +
        setting("bitext_format", "text"));
  }
  if (!files.options.source.empty() && files.options.source == files.options.target) {
    throw UsageError(setting("source") + " and " + setting("target") + " must differ");
  }
  const bool offers_choices =
      format != text && format != conllu && format != jsonl && format != usfm;
  if (!offers_choices && !(files.options.source.empty() && files.options.target.empty())) {
    throw UsageError(setting("source") + " and " + setting("target") +
                     " choose among the languages or columns of a TMX, XLIFF, PO, CSV, XLSX or TSV "
                     "file; they do not name files");
  }
  const io::TableChoice& table = files.options.table;
  const bool may_hold_tables = holds_raw_records(format) && !names_one_file(files.paths);
  if (!table.sheet.empty() && format != xlsx && !may_hold_tables)
    throw UsageError(setting("sheet") + " is for a bitext in XLSX");
  if (table.header && !is_table(format) && !may_hold_tables) {
    throw UsageError(fmt::format("{} is for CSV and XLSX; to read TSV as such a table, pass {}",
                                 setting("header"), setting("bitext_format", "csv")));
  }
}

}  // namespace

BitextFormat format_by_extension(const std::string& path) {
  return io::format_among(bitext_format_names, path).value_or(BitextFormat::text);
}

bool is_scripture(std::span<const std::string> paths) {
  return paths.size() == 2 && std::ranges::all_of(paths, [](const std::string& path) {
           return std::ranges::any_of(
               io::is_folder(path) ? io::files_under(path) : std::vector{path},
               [](const std::string& file) {
                 return format_by_extension(file) == BitextFormat::usfm;
               });
         });
}

BitextFormat format_of(const BitextFiles& files) {
  if (files.options.format || files.paths.empty())
    return files.options.format.value_or(BitextFormat::text);
  const BitextFormat format = format_by_extension(files.paths.front());
  if (files.paths.size() == 1 && !io::is_folder(files.paths.front())) return format;
  if (is_scripture(files.paths)) return BitextFormat::usfm;
  const auto has_records = [](const std::string& path) {
    return io::is_folder(path) || holds_raw_records(format_by_extension(path));
  };
  if (std::ranges::all_of(files.paths, has_records)) return BitextFormat::tmx;
  if (const auto odd = std::ranges::find_if_not(files.paths, has_records);
      files.paths.size() > 2 || std::ranges::any_of(files.paths, io::is_folder)) {
    throw UsageError(
        *odd +
        ": only TMX, XLIFF, PO, MO, CSV and XLSX files, and their folders, can be given "
        "together");
  }
  // The extensions of two line-parallel files name languages, whatever else they might mean.
  return format == format_by_extension(files.paths.back()) ? format : BitextFormat::text;
}

bool holds_raw_records(BitextFormat format) {
  using enum BitextFormat;
  return is_table(format) || format == tmx || format == xliff || format == po || format == mo;
}

std::unique_ptr<RecordReader> open_records(const BitextFiles& files) {
  const BitextFormat format = format_of(files);
  check_request(files, format);
  // Catalogues may have been joined, so even one can hold several languages.
  const bool is_catalogue = format == BitextFormat::po || format == BitextFormat::mo;
  const bool is_list = holds_raw_records(format) && !names_one_file(files.paths);
  return is_catalogue || is_list ? open_file_list(files) : open_file(files, format);
}

std::unique_ptr<RecordReader> open_file(const BitextFiles& files, BitextFormat format) {
  switch (format) {
    case BitextFormat::csv:
    case BitextFormat::xlsx:
      return open_table(files, format);
    case BitextFormat::tmx:
      return open_tmx(files);
    case BitextFormat::xliff:
      return open_xliff(files);
    case BitextFormat::po:
      return open_po(files);
    case BitextFormat::mo:
      return open_mo(files);
    case BitextFormat::conllu:
      return open_conllu(files);
    case BitextFormat::jsonl:
      return open_json_lines(files);
    case BitextFormat::usfm:
      return open_usfm(files);
    default:
      return files.paths.size() == 2 ? joining_ranges(open_lines(files, format))
                                     : open_lines(files, format);
  }
}

std::unique_ptr<RecordReader> open_records(const Bitext& bitext) {
  if (bitext.pairs() != nullptr) return open_pairs(*bitext.pairs());
  return open_records(BitextFiles{bitext.paths(), bitext.options()});
}

}  // namespace interlin::aligner
