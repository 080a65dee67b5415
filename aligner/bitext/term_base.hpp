#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interlin/aligner/bitext.hpp"

namespace interlin::aligner {

struct TermPair {
  TextPair text;
  /// The target must not be used for the source.
  bool is_forbidden = false;
};

struct TermBase {
  std::vector<TermPair> entries;
  /// Their tags, where the file names them.
  BySide<std::string> languages;
};

enum class TermStatus { allowed, forbidden, unknown };

/// Reads a status as TBX or a spreadsheet words it. An empty one allows the term.
TermStatus status_named(std::string_view text);

/// For text that may be anything, such as a note: unknown unless it is a status and nothing more.
TermStatus status_in(std::string_view text);

/// Whether a cell is ticked, or says so; and whether it denies.
bool says_yes(std::string_view cell);
bool says_no(std::string_view cell);

}  // namespace interlin::aligner
