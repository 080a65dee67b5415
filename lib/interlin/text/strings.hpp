#pragma once

#include <charconv>
#include <optional>
#include <string_view>
#include <vector>

#include "interlin/options/number.hpp"

namespace interlin::text {

/// The parts between `separator`s, empty ones too. Empty text has none.
std::vector<std::string_view> split(std::string_view text, char separator);

/// Replaces `tokens` with the runs of `text` between ASCII spaces, tabs and line feeds.
void split_at_blanks(std::string_view text, std::vector<std::string_view>& tokens);

/// `text` without the Unicode white space at its ends.
std::string_view trim(std::string_view text);
std::string_view trim_start(std::string_view text);

/// The lines of `text`, without their LF.
std::vector<std::string_view> split_lines(std::string_view text);

/// Whether `word` is one of those that spaces divide in `list`.
bool is_among(std::string_view word, std::string_view list);

/// Whether two lines or sentences are joined by a space, as all but Chinese and the like are.
bool needs_space(std::string_view left, std::string_view right);
/// Whether text ends as a sentence does, perhaps inside quotation marks or brackets.
bool ends_in_stop(std::string_view text);

/// The bytes of the whole characters that both begin with.
std::size_t shared_prefix(std::string_view first, std::string_view second);

using interlin::number_in;

}  // namespace interlin::text
