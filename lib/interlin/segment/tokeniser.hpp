#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "interlin/containers/rows.hpp"
#include "interlin/text/breaker.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::segment {

inline constexpr std::string_view typographic_apostrophe = "\u2019";

/// Cuts raw text into words and punctuation marks, by Unicode's rules and ICU's dictionaries.
/// Hyphenated words, web addresses and `--options` stay whole, Romance elisions (`l'`, `dell'`)
/// are words of their own, and markup and placeholders are dropped. Keep one for each thread.
class Tokeniser {
 public:
  /// Appends views into `text`.
  void split(std::string_view text, std::vector<std::string_view>& tokens);

 private:
  struct Cut {
    std::uint8_t start;
    std::uint8_t size;
  };

  void split_remembering(std::string_view chunk, std::vector<std::string_view>& tokens);
  void split_chunk(std::string_view chunk, std::vector<std::string_view>& tokens);

  text::Breaker breaker_;
  std::vector<std::string_view> pieces_;
  // ICU is slow and chunks recur, so each one's cuts are kept.
  text::Vocabulary chunks_;
  Rows<Cut> cuts_;
};

/// Whether a token has a letter, and is neither a web address nor an option.
bool is_word(std::string_view token);

}  // namespace interlin::segment
