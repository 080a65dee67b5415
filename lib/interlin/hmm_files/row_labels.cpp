#include "interlin/hmm_files/row_labels.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

/// In folded case, and without the marks in such as "Std. Dev.:". None for a date or an id.
std::vector<std::string> words_of(std::string_view label) {
  if (text::is_digit(text::last_character(label))) return {};
  std::string folded = text::fold_case(label);
  std::erase_if(folded, [](char byte) { return byte == '.' || byte == ':'; });
  const std::vector<std::string_view> words = text::split(folded, ' ');
  return {words.begin(), words.end()};
}

}  // namespace

bool names_a_sum(std::string_view label) {
  const std::vector<std::string> words = words_of(label);
  return !words.empty() && text::is_among(words.back(), "total totals subtotal sum");
}

bool names_a_statistic(std::string_view label) {
  constexpr std::string_view known =
      "count average avg mean median mode min minimum max maximum range 25% 50% 75% "
      "sd std stdev stddev standard dev deviation var variance "
      "summe gesamt gesamtergebnis mittelwert somme moyenne suma promedio media totale";
  const std::vector<std::string> words = words_of(label);
  return !words.empty() && std::ranges::all_of(words, [&](const std::string& word) {
    return text::is_among(word, known);
  });
}

}  // namespace interlin::hmm_files
