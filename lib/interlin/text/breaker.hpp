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

}  // namespace interlin::text
