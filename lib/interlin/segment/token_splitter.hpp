#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interlin/segment/conventions.hpp"

namespace interlin::segment {

/// Finds the words of tokens that came already cut, as "à" and "le" in "au". For one thread.
class TokenSplitter {
 public:
  explicit TokenSplitter(const Conventions& conventions) : conventions_(&conventions) {}

  /// False for nearly all tokens, whatever their neighbours. Only the others need `words_of`.
  bool may_split(std::string_view token);
  /// Two words or more, or none if the token is one. A neighbour that is missing is empty.
  std::vector<std::string> words_of(std::string_view previous, std::string_view token,
                                    std::string_view next);

 private:
  void pose(std::string_view previous, std::string_view token, std::string_view next);

  const Conventions* conventions_;
  classifier::Choice choice_;
};

}  // namespace interlin::segment
