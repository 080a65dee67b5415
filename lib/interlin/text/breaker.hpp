#pragma once

#include <memory>
#include <string_view>
#include <vector>

namespace interlin::text {

/// Cuts text by Unicode's rules, and by ICU's dictionaries where a script has no spaces. Keep one
/// for each thread.
class Breaker {
 public:
  enum class Unit { word, sentence };

  explicit Breaker(Unit unit = Unit::word);
  ~Breaker();
  Breaker(Breaker&& other) noexcept;
  Breaker& operator=(Breaker&& other) noexcept;

  /// Replaces `pieces` with views into `text`. They hold all but its white space, and neither
  /// start nor end with any. Punctuation marks are words.
  void split(std::string_view text, std::vector<std::string_view>& pieces);

 private:
  struct Iterator;
  std::unique_ptr<Iterator> iterator_;
};

/// Replaces `tokens` with the runs of `text` between ASCII spaces and tabs.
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

}  // namespace interlin::text
