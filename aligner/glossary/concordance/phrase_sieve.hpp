#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace interlin::aligner {

/// Rules out most of the texts in which a TermFinder would not find a phrase, without cutting them
/// into words.
class PhraseSieve {
 public:
  explicit PhraseSieve(std::string_view phrase);

  bool may_be_in(std::string_view text) const;

 private:
  /// Runs of letters that every form of the phrase has, the longest first.
  std::vector<std::string> pieces_;
};

}  // namespace interlin::aligner
