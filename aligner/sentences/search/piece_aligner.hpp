#pragma once

#include <vector>

#include "aligner/sentences/lexicon/word_evidence.hpp"
#include "aligner/sentences/model/bead_weights.hpp"
#include "interlin/hmm/workspace.hpp"

namespace interlin::aligner::beads {

/// How much a pass looks at.
enum class Resolution {
  /// Lengths and marks, for small beads. It gives those that are likelier than not.
  coarse,
  /// Words too, for all beads. It gives the path whose beads have the largest product of
  /// probabilities, one-sided ones included.
  fine
};

struct PieceResult {
  /// In order.
  Beads beads;
  /// How often each move is expected.
  std::array<double, most_moves> moves{};
  /// The logarithm of how much likelier the texts are as translations than as strangers.
  double evidence = 0;

  /// Adds all of another's but its beads.
  void add_totals(const PieceResult& other) {
    for (std::size_t move = 0; move < moves.size(); ++move) moves[move] += other.moves[move];
    evidence += other.evidence;
  }
};

/// Finds the beads in a band. For one thread.
class PieceAligner {
 public:
  /// Two texts, with what is known of them.
  struct Subject {
    const Texts& texts;
    const Expectations& expected;
    const PairOfSentence& own;
  };

  PieceAligner(const StemLexicon& lexicon, const Boundaries& boundaries)
      : matcher_(lexicon), boundaries_(boundaries) {}

  PieceResult align(const Subject& subject, const Band& band, Resolution resolution);
  /// The evidence of a coarse pass alone.
  double coarse_evidence(const Subject& subject, const Band& band);

  SentenceMatcher& matcher() { return matcher_; }

 private:
  BeadTrellis weigh(const Subject& subject, const Band& band, Resolution resolution);
  void add_words(const Subject& subject, const BeadTrellis& trellis);
  Beads decode(const Band& band, const Beads& likely);

  SentenceMatcher matcher_;
  const Boundaries& boundaries_;
  std::vector<double> weights_;
  hmm::Workspace<double> workspace_;
};

}  // namespace interlin::aligner::beads
