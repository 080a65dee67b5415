#include "tagger/treebanks/table.hpp"

#include <algorithm>
#include <cctype>

#include "interlin/io/line_reader.hpp"
#include "interlin/io/tables/csv.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/formats/fields.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t checksum_digits = 40;

/// Names become parts of paths and addresses.
bool is_plain(std::string_view name) {
  return !name.empty() && name[0] != '.' && std::ranges::all_of(name, [](unsigned char byte) {
    return std::isalnum(byte) != 0 || byte == '-' || byte == '_' || byte == '.';
  });
}

Treebank treebank_in(std::string_view line, const io::LineReader& lines) {
  std::vector<std::string_view> fields;
  io::split_at_tabs(line, fields);
  if (fields.size() != 6 || !std::ranges::all_of(std::span(fields).first(3), is_plain)) {
    lines.fail(
        "a treebank has a language, a name, a release, a licence, contributors and files, with "
        "tabs between");
  }
  Treebank treebank{std::string(fields[0]), std::string(fields[1]), std::string(fields[2]),
                    std::string(fields[3]), std::string(fields[4]), {}};
  text::split_at_blanks(fields[5], fields);
  for (const std::string_view file : fields) {
    const std::string_view name = file.substr(0, file.find(':'));
    // A commit cannot change, so its files need no hash of their own.
    if (is_plain(file) && treebank.release.size() == checksum_digits) {
      treebank.files.push_back({std::string(file), {}});
      continue;
    }
    if (!is_plain(name) || file.size() != name.size() + 1 + checksum_digits) {
      lines.fail("write each file as its name, a colon and what `git hash-object` gives for it");
    }
    treebank.files.push_back({std::string(name), text::fold_case(file.substr(name.size() + 1))});
  }
  if (treebank.files.empty()) lines.fail("the treebank has no file");
  return treebank;
}

/// What the table has for a language tag such as `pt-BR`, `zh_TW` or `nb`.
std::string plain_language(std::string tag) {
  std::ranges::replace(tag, '_', '-');
  if (text::is_among(tag, "zh-tw zh-hk zh-mo") || tag.starts_with("zh-hant")) return "chinese-gsd";
  const std::size_t hyphen = std::min(tag.find('-'), tag.size());
  const std::string_view region = std::string_view(tag).substr(hyphen);
  if (region.size() == 3 || region == "-419" || region.starts_with("-hans")) tag.resize(hyphen);
  return tag == "nb" ? "no" : tag;
}

const Treebank* find_named(std::span<const Treebank> all, const std::string& wanted) {
  const auto found = std::ranges::find_if(all, [&](const Treebank& each) {
    return plain_name(each.language) == wanted ||
           (plain_name(each.name) + '-').starts_with(wanted + '-') ||
           each.files.front().name.starts_with(wanted + "-ud-");
  });
  return found == all.end() ? nullptr : &*found;
}

}  // namespace

std::vector<Treebank> treebanks(const FetchOptions& options) {
  io::LineReader lines = options.table.empty()
                             ? io::LineReader(io::open_memory(built_in_table), "the treebanks")
                             : io::LineReader(options.table);
  std::vector<Treebank> all;
  for (std::string_view line; lines.next(line);) {
    if (!is_blank(line) && !line.starts_with("language\t")) all.push_back(treebank_in(line, lines));
  }
  return all;
}

std::string plain_name(std::string_view name) {
  std::string plain = text::fold_case(name);
  std::ranges::replace(plain, '/', '-');
  return plain.substr(plain.starts_with("ud_") ? 3 : 0);
}

const Treebank* find_treebank(std::span<const Treebank> all, std::string_view name) {
  const Treebank* named = find_named(all, plain_name(name));
  return named != nullptr ? named : find_named(all, plain_language(plain_name(name)));
}

}  // namespace interlin::tagger
