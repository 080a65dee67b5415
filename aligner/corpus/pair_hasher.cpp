#include "aligner/corpus/pair_hasher.hpp"

#include <string>

#include "interlin/text/hash.hpp"

namespace interlin::aligner {
namespace {

/// Languages punctuate numbers, dates and times in their own ways.
bool is_number(std::string_view word) {
  return word.find_first_not_of("0123456789.,:/-") == std::string_view::npos &&
         word.find_first_of("0123456789") != std::string_view::npos;
}

std::uint64_t hash_of_digits(std::string_view number) {
  std::string digits(number);
  std::erase_if(digits, [](char byte) { return byte < '0' || byte > '9'; });
  return text::hash_of(digits);
}

}  // namespace

void PairHasher::add_form(Side side, std::string_view word) {
  const std::uint64_t hash = text::hash_of(word);
  const auto [group, is_new] =
      groups_.try_emplace(is_number(word) ? hash_of_digits(word) : hash, groups_.size());
  if (is_new) last_pairs_.emplace_back();
  forms_[side].push_back({hash, group->second});
}

std::uint64_t PairHasher::hash(const BySide<std::span<const std::uint32_t>>& tokens) {
  ++pair_;
  for (const Side side : both_sides) {
    for (const std::uint32_t form : tokens[side])
      last_pairs_[forms_[side][form].group][side] = pair_;
  }

  std::uint64_t of_all = 0;
  std::uint64_t of_translated = 0;
  bool has_translated = false;
  for (const Side side : both_sides) {
    bool follows_copy = false;
    for (const std::uint32_t token : tokens[side]) {
      const Form& form = forms_[side][token];
      const bool is_copy = last_pairs_[form.group][other(side)] == pair_;
      of_all = mixed(of_all, form.hash);
      if (!is_copy || !follows_copy) of_translated = mixed(of_translated, is_copy ? 1 : form.hash);
      has_translated = has_translated || !is_copy;
      follows_copy = is_copy;
    }
    of_all = mixed(of_all, 2);
    of_translated = mixed(of_translated, 2);
  }
  // Where every word is a copy, their order is the lesson.
  return has_translated ? of_translated : of_all;
}

}  // namespace interlin::aligner
