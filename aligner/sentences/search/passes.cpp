#include "aligner/sentences/search/passes.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "aligner/sentences/search/document_search.hpp"
#include "interlin/execution/parallel.hpp"

namespace interlin::aligner::beads {
namespace {

constexpr int most_passes = 5;

bool has_both_sides(const Texts& texts) {
  return texts.source.size() > 0 && texts.target.size() > 0;
}

Beads all_alone(const Texts& texts) {
  Beads beads;
  for (Corner corner; const Side side : both_sides) {
    Shape one;
    one[side] = 1;
    for (; corner[side] < texts[side].size(); ++corner[side]) beads.push_back({corner, one, 1});
  }
  return beads;
}

class Passes {
 public:
  Passes(std::span<const Texts> documents, const text::Vocabulary& stems, StemCounts known,
         const Execution& execution)
      : stems_(stems),
        lexicon_(documents, std::move(known)),
        first_boundaries_(documents),
        execution_(execution),
        threads_(std::clamp<std::size_t>((execution.memory - fixed_bytes) / thread_bytes, 1,
                                         execution.threads)) {
    for (const Texts& texts : documents) {
      if (has_both_sides(texts)) searches_.emplace_back(texts);
    }
  }

  /// One for each pair that has text on both sides.
  std::vector<DocumentSearch> run() && {
    align(Resolution::coarse);
    do {
      learn();
      align(Resolution::fine);
    } while (pass_ < most_passes && !has_settled());
    return std::move(searches_);
  }

 private:
  void align(Resolution resolution) {
    std::vector<PieceAligner> aligners(threads_, {lexicon_, boundaries_});
    parallel_for(threads_, searches_.size(), [&](std::size_t index) {
      searches_[index].plan(resolution, aligners[thread_index()]);
    });
    std::vector<std::pair<DocumentSearch*, std::size_t>> pieces;
    for (DocumentSearch& search : searches_) {
      for (std::size_t piece = 0; piece < search.piece_count(); ++piece) {
        pieces.emplace_back(&search, piece);
      }
    }
    execution_.progress->begin(fmt::format("sentences, pass {}", ++pass_), pieces.size());
    map_in_order<PieceResult>(
        threads_, pieces.size(),
        [&](std::size_t index, PieceResult& result) {
          const auto [search, piece] = pieces[index];
          result = search->align(piece, aligners[thread_index()]);
        },
        [&](std::size_t index, const PieceResult& result) {
          pieces[index].first->add(result);
          execution_.progress->advance(1);
        });
    sure_beads_ = new_beads_ = 0;
    for (DocumentSearch& search : searches_) {
      new_beads_ += search.finish();
      sure_beads_ += search.sure().size();
    }
  }

  /// The more beads there are, the less a lexicon suffers from a share of wrong ones.
  bool has_settled() const {
    return new_beads_ <= sure_beads_ * std::clamp(sure_beads_ / 15'000.0, 0.03, 0.25);
  }

  void learn() {
    PieceResult totals;
    boundaries_ = first_boundaries_;
    for (const DocumentSearch& search : searches_) {
      totals.add_totals(search.found());
      boundaries_.count(search.texts(), search.sure());
    }
    boundaries_.estimate();

    lexicon_.learn({});  // The word aligner needs the room.
    const MoveRates rates(totals.moves);
    TrainingPairs training_pairs;
    for (DocumentSearch& search : searches_) search.learn(rates, training_pairs);
    lexicon_.learn(std::move(training_pairs).link(stems_, execution_));
  }

  const text::Vocabulary& stems_;
  StemLexicon lexicon_;
  Boundaries first_boundaries_;
  Boundaries boundaries_ = first_boundaries_;
  Execution execution_;
  int threads_;
  std::vector<DocumentSearch> searches_;
  int pass_ = 0;
  std::size_t sure_beads_ = 0;
  std::size_t new_beads_ = 0;
};

}  // namespace

std::vector<FoundBeads> find_beads(std::span<const Texts> documents, const text::Vocabulary& stems,
                                   StemCounts known, const Execution& execution) {
  const std::vector<DocumentSearch> searches =
      Passes(documents, stems, std::move(known), execution).run();
  std::vector<FoundBeads> results;
  auto search = searches.begin();
  for (const Texts& texts : documents) {
    if (!has_both_sides(texts)) {
      results.push_back({all_alone(texts)});
      continue;
    }
    results.push_back(search->is_related() ? FoundBeads{search->found().beads}
                                           : FoundBeads{all_alone(texts), false});
    for (const double trust = search->trust(); Bead & bead : results.back().beads) {
      if (bead.has_two_sides()) bead.probability *= trust;
    }
    ++search;
  }
  return results;
}

}  // namespace interlin::aligner::beads
