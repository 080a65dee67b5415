#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/lines/pair_reader.hpp"
#include "interlin/aligner/links.hpp"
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

// Links to and from `i-j` text.

/// Appends "0-0 1-2", without a line end.
void append_links(std::string& text, const Links& links);

/// The links of the line that `reader` gave last. Throws BadLine for a position past the limit.
Links links_of(const LinkLine& line, const LinkReader& reader);

inline Position position_of(const RecordReader& records) {
  return {records.name(), records.place()};
}

/// A bitext and its file of links, pair by pair.
class LinkedRecords {
 public:
  LinkedRecords(Bitext bitext, const std::string& links_path);

  /// Gives the next pair, or returns false at the end. Its text is the tokens that the links count.
  bool next(Segment& pair);
  /// That pair's links. Throws BadLine unless they lie within its tokens.
  Links links();

  Position position() const { return position_of(pairs_.records()); }

 private:
  Bitext bitext_;
  PairCursor pairs_;
  LinkReader reader_;
  LinkLine line_;
  Segment pair_;
  BySide<std::string> words_;
  BySide<std::vector<std::string_view>> tokens_;
};

}  // namespace interlin::aligner
