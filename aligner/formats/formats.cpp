#include "aligner/formats/formats.hpp"

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {
namespace {

BitextFormat format_by_extension(const std::string& path) {
  using enum BitextFormat;
  static const std::map<std::string, BitextFormat> formats = {
      {"tsv", tsv},     {"tab", tsv},        {"csv", csv},       {"tmx", tmx}, {"xlf", xliff},
      {"xliff", xliff}, {"sdlxliff", xliff}, {"mqxliff", xliff}, {"po", po},   {"conllu", conllu}};
  const auto found = formats.find(io::format_extension(path));
  return found == formats.end() ? text : found->second;
}

void check_request(const BitextFiles& files, BitextFormat format) {
  using enum BitextFormat;
  if (files.paths.empty() || files.paths.size() > 2) {
    throw UsageError("a bitext is one file, or one for each side");
  }
  if (files.paths.size() == 1 && format == conllu) {
    throw UsageError("CoNLL-U holds one language; give two files, one for each side");
  }
  if (files.paths.size() == 2 && format != text && format != conllu) {
    throw UsageError(
        "a file in this format holds both sides, so give just one; if these are two line-parallel "
        "texts, pass " +
        setting("bitext_format", "text"));
  }
  if (!files.source.empty() && files.source == files.target) {
    throw UsageError(setting("source") + " and " + setting("target") + " must differ");
  }
  const bool offers_choices = format != text && format != po && format != conllu;
  if (!offers_choices && !(files.source.empty() && files.target.empty())) {
    throw UsageError(setting("source") + " and " + setting("target") +
                     " choose among the languages or columns of a TMX, XLIFF, CSV or TSV file; "
                     "they do not name files");
  }
}

}  // namespace

BitextFormat format_of(const BitextFiles& files) {
  if (files.format || files.paths.empty()) return files.format.value_or(BitextFormat::text);
  const BitextFormat format = format_by_extension(files.paths.front());
  // The extensions of two line-parallel files name languages, whatever else they might mean.
  return format == format_by_extension(files.paths.back()) ? format : BitextFormat::text;
}

bool holds_raw_records(BitextFormat format) {
  using enum BitextFormat;
  return format == csv || format == tmx || format == xliff || format == po;
}

std::unique_ptr<RecordReader> open_records(const BitextFiles& files) {
  const BitextFormat format = format_of(files);
  check_request(files, format);
  switch (format) {
    case BitextFormat::csv:
      return open_csv(files);
    case BitextFormat::tmx:
      return open_tmx(files);
    case BitextFormat::xliff:
      return open_xliff(files);
    case BitextFormat::po:
      return open_po(files);
    case BitextFormat::conllu:
      return open_conllu(files);
    default:
      return open_lines(files);
  }
}

std::unique_ptr<RecordReader> open_records(const Bitext& bitext) {
  if (bitext.pairs() != nullptr) return open_pairs(*bitext.pairs());
  const BitextOptions& options = bitext.options();
  return open_records(BitextFiles{bitext.paths(), options.format, options.encoding, options.source,
                                  options.target});
}

}  // namespace interlin::aligner
