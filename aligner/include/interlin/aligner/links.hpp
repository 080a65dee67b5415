#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "interlin/aligner/side.hpp"
#include "interlin/options/option.hpp"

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

  std::uint32_t position(Side side) const { return side == Side::source ? source : target; }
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

inline const Names<Symmetrization> symmetrization_names = {
    {"intersect", Symmetrization::intersect},
    {"union", Symmetrization::unite},
    {"grow-diag", Symmetrization::grow_diag},
    {"grow-diag-final", Symmetrization::grow_diag_final},
    {"grow-diag-final-and", Symmetrization::grow_diag_final_and}};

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

inline const Names<LinkChoice> link_choice_names = [] {
  Names<LinkChoice> names = {{"posterior", Decoding::posterior},
                             {"forward", Decoding::forward},
                             {"reverse", Decoding::reverse}};
  names.insert(names.end(), symmetrization_names.begin(), symmetrization_names.end());
  return names;
}();

/// What links count, where the input is subword pieces.
enum class LinksOver { pieces, words };

inline const Names<LinksOver> links_over_names = {{"pieces", LinksOver::pieces},
                                                  {"words", LinksOver::words}};

struct LinkOptions {
  LinkChoice links = Decoding::posterior;
  /// For `posterior`: all the links of at least this probability, and no others.
  std::optional<double> threshold = {};
  /// None: pieces.
  std::optional<LinksOver> links_over = {};
};

inline OptionTable table_of(LinkOptions& options) {
  return {option::choice("links", options.links, link_choice_names, "which links to write"),
          option::probability("threshold", options.threshold,
                              "the least probability of a link; higher is more precise"),
          option::choice("links_over", options.links_over, links_over_names,
                         "what the links of subword pieces count (default: pieces)")};
}

enum class LinkFormat {
  /// `0-0 1-2`
  links,
  /// `source tokens ||| target tokens ||| 0-0 1-2`, after `id ||| ` for a record that has one.
  tokens,
  /// `house=casa white=blanca`
  words,
  jsonl
};

inline const Names<LinkFormat> link_format_names = {{"links", LinkFormat::links},
                                                    {"tokens", LinkFormat::tokens},
                                                    {"words", LinkFormat::words},
                                                    {"jsonl", LinkFormat::jsonl}};

}  // namespace interlin::aligner
