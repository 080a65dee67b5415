#include "tagger/formats/format.hpp"

#include <fmt/format.h>

#include "interlin/document/conllu.hpp"
#include "interlin/document/document.hpp"
#include "interlin/document/foreign_format.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/folder.hpp"

namespace interlin::tagger {
namespace {

/// How far into a file the signs of another format are looked for.
constexpr std::size_t telltale_lines = 50;

}  // namespace

std::optional<Format> format_of(std::string_view path) {
  if (io::format_named_by(path) == "tsv") return Format::vertical;
  return io::format_among(output_formats, path);
}

Format untagged_format(const std::string& path, const InputOptions& options) {
  const std::optional<Format> format = options.format ? options.format : format_of(path);
  if (format && format != Format::jsonl) return *format;
  if (!document::format_by_extension(path)) return Format::text;
  return io::format_among(input_formats, path).value_or(Format::text);
}

// Documents go by the same names here.
std::optional<document::Format> document_format(Format format) {
  return value_named(name_in(input_formats, format), document::format_names);
}

void refuse_other_formats(const io::LineReader& lines, std::string_view line, Format format) {
  if (lines.line_number() > telltale_lines || format == Format::conllu) return;
  if (document::is_conllu_row(line) || line.starts_with("# global.columns")) {
    lines.fail("this looks like CoNLL-U; pass " + setting("input_format", "conllu") +
               ", or name the format it is");
  }
  if (line.starts_with("-DOCSTART- ")) {
    lines.fail(
        "this is the format of CoNLL-2003; drop its -DOCSTART- lines, put tabs for its spaces, and "
        "pass " +
        setting("input_format", "vertical"));
  }
  if (format != Format::text || lines.line_number() > 1) return;
  const document::ForeignFormat found = document::foreign_format(line);
  if (found == document::ForeignFormat::xml || found == document::ForeignFormat::html) {
    lines.fail(
        fmt::format("this looks like XML or HTML; pass {} for its text, or {} to tag it as it is",
                    setting("input_format", found == document::ForeignFormat::xml ? "tei" : "html"),
                    setting("input_format", "text")));
  }
}

std::vector<InputFile> files_of(std::span<const std::string> paths, const InputOptions& options,
                                Progress& progress) {
  std::vector<InputFile> files;
  for (const std::string& path : paths) {
    if (!io::is_folder(path)) {
      files.push_back({path, options});
      continue;
    }
    const std::size_t before = files.size();
    for (const std::string& file : io::files_under(path)) {
      if (!document::remedy_for(file).empty()) {
        progress.note(fmt::format("{}: passed over: {}", file, document::remedy_for(file)));
      } else if (options.format || document::format_by_extension(file) ||
                 format_of(file).value_or(Format::jsonl) != Format::jsonl) {
        files.push_back({file, options, true});
        if (options.format == Format::text && untagged_format(file, {}) != Format::text)
          files.back().options.format = {};
      } else {
        progress.note(file + ": passed over: its extension is that of no known format");
      }
    }
    if (files.size() > before) continue;
    throw Error(fmt::format("{}: is a folder with no file of a known format; name theirs with {}",
                            path, setting("input_format")));
  }
  return files;
}

}  // namespace interlin::tagger
