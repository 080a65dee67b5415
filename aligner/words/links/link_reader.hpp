#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/lines/pair_reader.hpp"
#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {

/// The positions of a source token and of a target token.
struct IndexPair {
  std::uint32_t source = 0;
  std::uint32_t target = 0;

  auto operator<=>(const IndexPair&) const = default;
};

/// Reads two numbers with `joiner` between them, such as "3-4", and nothing else.
std::optional<IndexPair> parse_index_pair(std::string_view item, char joiner = '-');

struct LinkLine {
  /// Sorted, each once.
  std::vector<IndexPair> links;
  /// Those written `i?j`.
  std::vector<IndexPair> possible_links;
  bool is_blank = false;
  /// The tokens that the links refer to, where the line is `source ||| target ||| links`.
  std::optional<LinePair> tokens;
};

enum class PossibleLinks : bool { refused, allowed };

/// Lines of `i-j` links, one for each sentence pair.
class LinkReader {
 public:
  explicit LinkReader(const std::string& path, const io::LineOptions& options = {},
                      PossibleLinks possible = PossibleLinks::refused)
      : lines_(path, options), possible_(possible) {}

  /// Gives the next line, valid until the next call, or returns false at the end. Throws BadLine.
  bool next(LinkLine& line);

  /// Throws BadLine unless every link of `line`, the last one given, lies within these lengths.
  void require_within(const LinkLine& line, std::size_t source_length,
                      std::size_t target_length) const;

  const io::LineReader& lines() const { return lines_; }

 private:
  io::LineReader lines_;
  PossibleLinks possible_;
  std::vector<std::string_view> items_;
};

}  // namespace interlin::aligner
