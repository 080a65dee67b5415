#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/classifier/choices.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/segment/pieces.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::segment {

/// Turns a token into several words by rewriting one end of it: "n't" becomes "\tn't" in "don't",
/// and "u" becomes "e\tle" in "du". Tabs divide the words.
struct Expansion {
  enum class Side : char { start = '<', end = '>' };
  /// Whether the words stay one multiword token, or become tokens of their own.
  enum class Result : char { multiword = 'm', tokens = 't' };

  Side side = Side::end;
  Result result = Result::multiword;
  std::string from;
  std::string to;

  /// The shortest rewriting of `side` that turns the key of a token into the keys of its words.
  static Expansion between(std::string_view key, std::string_view words, Side side, Result result);

  /// Whether it only cuts, so that the words spell the token.
  bool is_cut() const;

  /// The words of a token whose key matches, in the token's own letter case where it shows.
  std::vector<std::string> apply(std::string_view token) const;

  /// Distinct for distinct expansions.
  std::string name() const;
};

/// The expansions seen in a treebank. Their labels count from 1; 0 leaves a token whole.
class Expansions {
 public:
  static constexpr classifier::Label none = 0;

  classifier::Label add(const Expansion& expansion);
  const Expansion& operator[](classifier::Label label) const { return expansions_[label - 1]; }
  std::size_t labels() const { return expansions_.size() + 1; }

  /// Which expansion, if any, does the token at `index` take?
  void pose(std::span<const Piece> tokens, std::size_t index, const TokenList& known,
            classifier::Choice& choice) const;

  void save(io::ModelWriter& writer) const;
  static Expansions load(io::ModelReader& reader);

 private:
  void add_matches(std::string_view key, Expansion::Side side, const TokenList& known,
                   classifier::Choice& choice) const;

  std::vector<Expansion> expansions_;
  text::Vocabulary names_;
  /// A side, then what is rewritten there. Its shorter ends are here too, so a search stops at a
  /// miss.
  text::Vocabulary patterns_;
  std::vector<std::vector<classifier::Label>> by_pattern_;
};

}  // namespace interlin::segment
