#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace interlin::aligner {

/// A source token and a target token that translate each other, counted from 0. Links compare by
/// their positions alone.
struct Link {
  std::uint32_t source = 0;
  std::uint32_t target = 0;
  /// How likely a person is to accept it.
  float probability = 1;
  /// A function word that follows its neighbour's link.
  bool attached = false;

  bool operator==(const Link& other) const { return (*this <=> other) == 0; }
  std::strong_ordering operator<=>(const Link& other) const {
    return std::pair(source, target) <=> std::pair(other.source, other.target);
  }
};

using Links = std::vector<Link>;

/// "0-0 1-2"
std::string to_string(const Links& links);

enum class Symmetrization : std::uint8_t {
  intersect,
  unite,
  grow_diag,
  grow_diag_final,
  grow_diag_final_and
};

/// Merges the links of the two directions, as fast_align's `atools` does. Both are source first,
/// in any order. The result is sorted, and a link that is in both is copied from `forward`.
Links symmetrize(const Links& forward, const Links& reverse, Symmetrization method);

enum class Decoding : std::uint8_t {
  /// The links that the two directions together find likely.
  posterior,
  /// One direction's Viterbi links.
  forward,
  reverse,
};

/// A symmetrisation merges both directions' Viterbi links.
using LinkChoice = std::variant<Decoding, Symmetrization>;

/// What links count, where the input is subword pieces.
enum class LinksOver { pieces, words };

struct LinkOptions {
  LinkChoice links = Decoding::posterior;
  /// For `posterior`: all the links of at least this probability, and no others.
  std::optional<double> threshold = {};
  /// None: pieces.
  std::optional<LinksOver> links_over = {};
};

enum class LinkFormat {
  /// `0-0 1-2`
  links,
  /// `source tokens ||| target tokens ||| 0-0 1-2`, after `id ||| ` for a record that has one.
  tokens,
  /// `house=casa white=blanca`
  words,
  jsonl
};

}  // namespace interlin::aligner
