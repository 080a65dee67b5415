#include "tagger/morphology/analyses.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

namespace interlin::tagger {

Analyses::Analyses(std::vector<Analysis> analyses, const WordList& words) {
  const auto identity = [&](const Analysis& each) {
    return std::tuple(words.key_of_form[each.form], each.form, each.bundle, each.lemma);
  };
  std::ranges::sort(analyses, {}, identity);
  auto next = analyses.begin();
  std::vector<Analysis> row;
  for (WordId key = 0; key < words.keys.size(); ++key) {
    row.clear();
    for (; next != analyses.end() && words.key_of_form[next->form] == key; ++next) {
      if (!row.empty() && identity(row.back()) == identity(*next)) {
        row.back().count += next->count;
      } else {
        row.push_back(*next);
      }
    }
    std::ranges::stable_sort(row, std::greater{}, &Analysis::count);
    by_key_.add_row(row);
  }
}

}  // namespace interlin::tagger
