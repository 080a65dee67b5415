#include "aligner/words/training/swap_sides.hpp"

#include <utility>

#include "aligner/words/training/conventions.hpp"
#include "interlin/containers/grouping.hpp"

namespace interlin::aligner {
namespace {

template <class Value>
BySide<Value> exchanged(const BySide<Value>& values) {
  return {values.target, values.source};
}

SparseTable transposed(const SparseTable& table, std::size_t targets) {
  Grouping<SparseTable::Entry> by_target;
  by_target.build(targets, [&](auto put) {
    for (WordId source = 0; source < table.rows(); ++source) {
      for (const auto& [target, given] : table[source]) put(target, {source, exchanged(given)});
    }
  });
  return {std::move(by_target.values), {by_target.starts.begin(), by_target.starts.end()}};
}

}  // namespace

Model swap_sides(const Model& model, const Execution& execution) {
  Model result;
  result.variant = model.variant;
  result.text = model.text;
  result.words = exchanged(model.words);
  std::vector<LetterPair> matches = model.spelling.matches();
  for (LetterPair& match : matches) std::swap(match.source, match.target);
  result.spelling = Spelling(std::move(matches));
  const auto& [links, occurrences, by_class] = model.counts;
  result.counts = {transposed(links, model.words.target.size()),
                   exchanged(occurrences),
                   {exchanged(by_class.moves), ClassAffinity::swapped(by_class.links)}};
  result.calibration = model.calibration;
  result.calibration.usual_ratio *= -1;
  result.corrections = model.corrections.swapped();
  result.estimate(execution);
  learn_conventions(result);
  return result;
}

}  // namespace interlin::aligner
