#include "interlin/segment/token_splitter.hpp"

#include <array>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

/// Neighbours are not asked about a token that is surer than this, on its own, to be one word.
constexpr float surely_whole = 0.98F;

}  // namespace

bool TokenSplitter::may_split(std::string_view token) {
  if (conventions_->expansions.labels() == 1 || conventions_->known[key_of(token)].is_whole != 0)
    return false;
  pose({}, token, {});
  if (choice_.candidates.size() == 1) return false;
  conventions_->expansion_weights.score(choice_.features, choice_.candidates);
  softmax(choice_.candidates);
  return choice_.candidates.front().weight < surely_whole;
}

std::vector<std::string> TokenSplitter::words_of(std::string_view previous, std::string_view token,
                                                 std::string_view next) {
  pose(previous, token, next);
  const classifier::Label label = decide(conventions_->expansion_weights, choice_);
  if (label == Expansions::none) return {};
  std::vector<std::string> words = conventions_->expansions[label].apply(text::normalise(token));
  if (words.size() < 2) words.clear();
  return words;
}

void TokenSplitter::pose(std::string_view previous, std::string_view token, std::string_view next) {
  const auto piece = [&](std::string_view form) {
    return form.empty() ? Piece{} : piece_of(form, conventions_->known);
  };
  const std::array pieces{piece(previous), piece(token), piece(next)};
  conventions_->expansions.pose(pieces, 1, conventions_->known, choice_);
}

}  // namespace interlin::segment
