#include "interlin/document/markup/markdown_source.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <absl/strings/str_replace.h>

#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

constexpr std::size_t indent_width = 4;

/// The key that a line of a header sets, or nothing.
std::string_view key_of(std::string_view line, char sign) {
  const std::size_t at = line.find(sign);
  if (at == std::string_view::npos || line.starts_with(' ')) return {};
  return text::trim(line.substr(0, at));
}

/// The text of a top-level key, which may go on in indented lines.
std::string value_of(std::span<const std::string_view> header, std::string_view key, char sign) {
  auto line =
      std::ranges::find(header, key, [&](std::string_view each) { return key_of(each, sign); });
  if (line == header.end()) return {};
  std::string value(text::trim(line->substr(line->find(sign) + 1)));
  if (value.starts_with('>') || value.starts_with('|')) value.clear();
  for (++line; line != header.end() && line->starts_with(' '); ++line)
    value.append(" ").append(text::trim(*line));
  value = std::string(text::trim(value));
  if (!value.starts_with('"') && !value.starts_with('\'')) return value.substr(0, value.find(" #"));
  const std::string inner = value.substr(1, value.rfind(value[0]) - 1);
  return value[0] == '"' ? absl::StrReplaceAll(inner, {{"\\\"", "\""}, {"\\\\", "\\"}})
                         : absl::StrReplaceAll(inner, {{"''", "'"}});
}

/// `!!! note "Title"`, `??? note` or `=== "Tab"`, whose text follows indented.
bool opens_admonition(std::string_view line) {
  const std::string_view mark = line.substr(0, line.find(' '));
  if (mark == "===") return line.ends_with('"');
  const std::string_view rest = line.substr(mark.size());
  return text::is_among(mark, "!!! ??? ???+") && !rest.empty() &&
         (rest.ends_with('"') || std::ranges::count(rest, ' ') <= 3);
}

std::string_view between(std::string_view line, char opening, char closing) {
  const std::size_t first = line.find(opening);
  const std::size_t last = line.rfind(closing);
  return last != std::string_view::npos && first < last ? line.substr(first + 1, last - first - 1)
                                                        : "";
}

/// The title in `:::tip Title` or `:::tip[Title]`. Attributes in braces are none.
std::string_view title_of_fence(std::string_view line) {
  if (line.ends_with(']')) return between(line, '[', ']');
  line = text::trim(line.substr(std::min(line.find_first_not_of(':'), line.size())));
  line = line.substr(0, line.find_first_of("{:"));
  return line.substr(std::min(line.find(' '), line.size()));
}

/// The columns of white space that `line` starts with.
std::size_t indent_of(std::string_view line) {
  const std::string_view blanks = line.substr(0, line.find_first_not_of(" \t"));
  return blanks.size() + (indent_width - 1) * std::ranges::count(blanks, '\t');
}

}  // namespace

FrontMatter take_front_matter(std::string_view& text) {
  const bool is_toml = text.starts_with("+++");
  if (!is_toml && !text.starts_with("---")) return {};
  const std::vector<std::string_view> lines = text::split_lines(text);
  const auto is_fence = [&](std::string_view line) {
    return text::is_among(line.substr(0, line.find_last_not_of(' ') + 1),
                          is_toml ? "+++" : "--- ...");
  };
  const auto end = std::find_if(lines.begin() + 1, lines.end(), is_fence);
  if (!is_fence(lines.front()) || end == lines.end()) return {};
  const std::span header(lines.begin() + 1, end);
  const char sign = is_toml ? '=' : ':';
  // A rule at the top of a page is no header.
  const auto first = std::ranges::find_if(
      header, [](auto line) { return !line.empty() && !line.starts_with('#'); });
  const auto is_setting = [&](std::string_view line) {
    const std::string_view key = key_of(line, sign);
    return !key.empty() && (!header.front().empty() || key.find(' ') == std::string_view::npos);
  };
  if (!is_toml && (first == header.end() || !is_setting(*first))) return {};
  text.remove_prefix(end->data() + end->size() - text.data());
  return {value_of(header, "title", sign), value_of(header, "lang", sign)};
}

std::string as_common_markdown(std::string_view text) {
  std::string common;
  std::vector<std::size_t> admonitions;  // The indent of each that is open.
  for (const std::string_view line : text::split_lines(text)) {
    const std::string_view bare = text::trim(line);
    const std::size_t indent = indent_of(line);
    while (!bare.empty() && !admonitions.empty() && indent < admonitions.back() + indent_width)
      admonitions.pop_back();
    const std::string margin(indent - std::min(indent, indent_width * admonitions.size()), ' ');
    if (opens_admonition(bare) || bare.starts_with(":::")) {
      common.append("\n").append(margin).append(bare[0] == ':' ? text::trim(title_of_fence(bare))
                                                               : between(bare, '"', '"')) += '\n';
      if (bare[0] != ':') admonitions.push_back(indent);
    } else if (!bare.starts_with("> [!") || bare.find(']') != bare.size() - 1) {
      common.append(margin).append(
          line.substr(std::min(line.find_first_not_of(" \t"), line.size())));
      if (bare.starts_with('<') && bare.ends_with('>') &&
          bare.find(" markdown") != std::string_view::npos)
        common += '\n';
    }
    common += '\n';
  }
  return common;
}

}  // namespace interlin::document
