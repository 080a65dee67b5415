#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {

/// One message of a gettext catalogue, with its escapes resolved.
struct PoEntry {
  std::optional<std::string> context;
  std::string source;
  std::optional<std::string> plural_source;
  /// One, or one for each plural form.
  std::vector<std::string> translations;
  bool fuzzy = false;
  bool obsolete = false;

  bool is_header() const { return source.empty() && !context; }
};

/// The value of a field such as "Language" in a header's translation, or nothing.
std::string_view header_field(std::string_view header, std::string_view name);

/// Streams the entries of a PO file. Every Error is final, since an entry spans several lines.
class PoReader {
 public:
  /// An empty `encoding` means the one that the header declares.
  PoReader(const std::string& path, const std::string& encoding);

  /// Replaces `entry` with the next one, or returns false at the end.
  bool next(PoEntry& entry);

  const std::string& name() const { return lines_.name(); }

 private:
  /// Moves to the next keyword or string, or returns false at the end.
  bool find_token();
  void take_comment();
  /// Takes the next token if it is this keyword.
  bool take_keyword(std::string_view keyword);
  /// Takes one string or more, which a keyword must be followed by, and joins them.
  std::string take_text();
  void take_string(std::string& text);
  char take_escape();
  void take_translations(PoEntry& entry);
  [[noreturn]] void fail(std::string_view problem) const;
  [[noreturn]] void fail_expecting(std::string_view expected) const;

  io::LineReader lines_;
  std::string_view rest_;  // Of the current line.
  bool in_obsolete_line_ = false;
  bool after_fuzzy_flag_ = false;
  std::size_t entry_bytes_ = 0;
};

}  // namespace interlin::aligner
