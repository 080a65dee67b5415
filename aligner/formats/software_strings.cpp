#include "aligner/formats/software_strings.hpp"

#include <algorithm>
#include <array>

#include "aligner/formats/mnemonics.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view joiners = "._";
constexpr std::string_view key_bytes =
    "._-0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Parts of two bytes or more, joined by dots or underscores.
bool has_shape_of_key(std::string_view text) {
  if (text.find_first_not_of(key_bytes) != std::string_view::npos ||
      text.find_first_of(joiners) == std::string_view::npos)
    return false;
  for (std::size_t start = 0, end = 0; end < text.size(); start = end + 1) {
    end = std::min(text.find_first_of(joiners, start), text.size());
    if (end - start < 2) return false;
  }
  return true;
}

bool has_branches(std::string_view text) {
  constexpr std::array<std::string_view, 3> kinds{"plural", "select", "selectordinal"};
  constexpr std::size_t longest_head = 100;
  for (std::size_t at = 0; (at = text.find('{', at)) != std::string_view::npos; ++at) {
    std::string_view head = text.substr(at + 1, longest_head);
    head = head.substr(0, head.find_first_of("{}"));
    const std::size_t first = head.find(',');
    if (first == std::string_view::npos) continue;
    const std::size_t second = head.find(',', first + 1);
    if (second != std::string_view::npos &&
        std::ranges::count(kinds, text::trim(head.substr(first + 1, second - first - 1))) > 0)
      return true;
  }
  return false;
}

}  // namespace

std::string_view prepare_software_string(std::string& source, std::string& target) {
  remove_mnemonics(source, target);
  // A file's name, or a placeholder such as FILE_NAME, is translated by the same or by its like.
  if (has_shape_of_key(source) && !has_shape_of_key(target) &&
      target.find(source) == std::string_view::npos) {
    return "with an identifier as source";
  }
  return has_branches(source) || has_branches(target) ? "with plural or select branches" : "";
}

}  // namespace interlin::aligner
