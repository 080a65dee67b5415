#include "aligner/words/training/conventions.hpp"

#include <algorithm>
#include <utility>

#include "aligner/words/decoding/decoder.hpp"

namespace interlin::aligner {
namespace {

/// Only the latest corrections teach, up to about this many links. More would add little.
constexpr std::size_t most_links = 200'000;
/// With this many links, the classifier learns at half its rate. A few pairs thus change little.
constexpr float half_trust = 400;
constexpr classifier::FittingOptions fitting{
    .epochs = 6, .rate = 0.08F, .dropout = 0.1F, .margin = 0, .most_rows = 1 << 18};

}  // namespace

PairBatch batch_of(std::span<const Correction> pairs, const TextSettings& settings) {
  PairBatchBuilder builder(settings);
  for (const auto& pair : pairs) {
    const auto& [source, target] = pair.tokens;
    builder.add(std::vector<std::string_view>(source.begin(), source.end()),
                std::vector<std::string_view>(target.begin(), target.end()));
  }
  return builder.finish();
}

void learn_conventions(Model& model) {
  // The model's own links are wanted, so it must not know the answers yet.
  Corrections corrections = std::exchange(model.corrections, {});
  model.conventions = classifier::Weights(linked_or_not());

  const std::span<const Correction> all = corrections.pairs();
  std::size_t first = all.size();
  std::size_t links = 0;
  while (first > 0 && links < most_links) links += all[--first].links.size();
  if (links > 0) {
    classifier::Examples examples;
    CellChoices choices;
    Decoder(model).align(batch_of(all.subspan(first), model.text), [&](const DecodedPair& decoded) {
      if (decoded.view == nullptr) return;
      const Correction& truth = all[first + decoded.pair];
      choices.reset(*decoded.view, decoded.posteriors, decoded.links);
      for (const Link& cell : choices.cells()) {
        const bool is_link = std::ranges::binary_search(truth.links, cell);
        if (!is_link && std::ranges::binary_search(truth.possible_links, cell)) continue;
        examples.add(choices.choice_for(cell),
                     is_link ? CellChoices::linked : CellChoices::unlinked);
      }
    });
    const float doubt = half_trust / links;
    classifier::FittingOptions options = fitting;
    options.rate /= 1 + doubt * doubt;
    model.conventions = examples.fit(linked_or_not(), options);
  }
  model.corrections = std::move(corrections);
}

}  // namespace interlin::aligner
