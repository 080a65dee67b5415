#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "aligner/bitext/gettext/catalogue.hpp"
#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {

/// Streams the entries of a PO file.
class PoReader : public Catalogue {
 public:
  /// `encoding` is for a file whose header declares none.
  PoReader(const std::string& path, const std::string& encoding);

  bool next(PoEntry& entry) override;
  std::string rest() const override { return unclaimed_; }
  const std::string& name() const override { return lines_.name(); }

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
  void require_same_charset(std::string_view header);
  [[noreturn]] void fail(std::string_view problem) const;
  [[noreturn]] void fail_expecting(std::string_view expected) const;

  io::LineReader lines_;
  std::string_view rest_;  // Of the current line.
  std::string comments_;   // Those since the last entry began.
  /// The lines that no entry has taken yet, and where in those the last string ended.
  std::string unclaimed_;
  std::size_t entry_end_ = 0;
  std::string charset_;
  bool in_obsolete_line_ = false;
  bool after_fuzzy_flag_ = false;
  std::size_t entry_bytes_ = 0;
};

}  // namespace interlin::aligner
