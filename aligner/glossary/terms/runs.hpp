#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/counts/linked_text.hpp"
#include "interlin/containers/range.hpp"

namespace interlin::aligner {

/// Neighbouring tokens.
using Run = Range;

/// The most tokens of a translation that is counted.
inline constexpr std::size_t most_run_tokens = 7;

/// How a run is written, in a few bytes.
struct RunSpelling {
  std::array<SpellingId, most_run_tokens> tokens{};
  std::uint8_t size = 0;
  /// A bit for each token that touches the one before.
  std::uint8_t touches = 0;

  std::span<const SpellingId> ids() const { return std::span(tokens).first(size); }
  std::string text(const Headwords& words) const { return words.text(ids(), touches); }
  bool operator==(const RunSpelling&) const = default;
};

/// The spelling that most of a run's occurrences have, by Boyer and Moore's vote. One that starts a
/// phrase may owe it a capital, and has no vote.
struct SpellingVote {
  RunSpelling leader;
  std::uint32_t lead = 0;

  void add(const RunSpelling& spelling, bool starts_phrase) {
    if (leader.size == 0 || (lead == 0 && !starts_phrase)) leader = spelling;
    if (!starts_phrase) lead += leader == spelling ? 1 : -1;
  }
  /// Without any vote, the first word is spelled as it usually is.
  RunSpelling settled(const Headwords& words) const {
    RunSpelling spelling = leader;
    const text::WordId first = leader.size == 0 ? text::no_word : words.word_of(leader.tokens[0]);
    if (lead == 0 && first != text::no_word) spelling.tokens[0] = words[first].spelling.front();
    return spelling;
  }
};

/// One side of a pair.
class Line {
 public:
  Line(const LinkedPairs::Pair& pair, Side side, const Headwords& words)
      : tokens_(pair.tokens[side]), joints_(pair.joints[side]), words_(words) {}

  std::uint32_t size() const { return tokens_.size(); }
  const Headwords::Spelling& operator[](std::uint32_t position) const {
    return words_.spelling(tokens_[position]);
  }
  SpellingId token(std::uint32_t position) const { return tokens_[position]; }
  std::string_view key(std::uint32_t position) const { return words_.key(tokens_[position]); }
  bool is_function_word(std::uint32_t position) const {
    return words_.is_function_word(tokens_[position]);
  }

  bool is_article(std::uint32_t position) const {
    return (*this)[position].word != text::no_word && (*this)[position].word == words_.article();
  }

  /// Whether punctuation, a placeholder or an end of the line lies just before this position.
  bool has_pause_before(std::uint32_t position) const;
  /// Whether the line ends here, or a mark touches the word before, as a comma does.
  bool ends_phrase(std::uint32_t position) const {
    return position == size() || (joints_[position] == Joint::touch && (*this)[position].is_mark);
  }
  /// Whether cutting before this position would break a name such as I/O or C++.
  bool is_glued_before(std::uint32_t position) const;
  /// Whether a run may go on with this token: a word or a number, or a mark that touches them.
  bool continues_run(std::uint32_t position) const;

  /// Adds a token to the *key* of a run: its text in small letters, with a space only between
  /// words of a script that has spaces. So it does not depend on how the text was cut.
  void extend_key(std::string& so_far, std::uint32_t position) const;
  std::string key_of(Run run) const;
  /// With an ellipsis for what is past `most_run_tokens`.
  std::string text_of(Run run) const {
    return spelling_of(run).text(words_) + (run.size() > most_run_tokens ? " …" : "");
  }
  /// Of at most its first `most_run_tokens`.
  RunSpelling spelling_of(Run run) const;

 private:
  std::span<const SpellingId> tokens_;
  std::span<const Joint> joints_;
  const Headwords& words_;
};

void append_to_key(std::string& key, std::string_view token);
std::vector<std::string_view> words_in(std::string_view key);

/// The key of a phrase that a user has written.
std::string key_of_phrase(std::string_view phrase, const Headwords& words);

}  // namespace interlin::aligner
