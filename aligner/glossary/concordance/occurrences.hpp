#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/concordance/term_finder.hpp"
#include "aligner/words/pipeline/aligned_pair.hpp"
#include "interlin/aligner/concordance.hpp"

namespace interlin::aligner {

/// Gives places their text.
class OccurrenceMaker {
 public:
  explicit OccurrenceMaker(const StoredBitext& bitext)
      : pairs_(bitext), presenter_(bitext.options().splitting(), LinksOver::words) {}

  /// `run` is on the side `from`, and its translation on the other.
  Occurrence make(std::size_t position, Side from, Run run, Run translation);

 private:
  StoredBitext::Cursor pairs_;
  PairPresenter presenter_;
};

/// A corpus in which phrases are looked up. For one thread.
struct SearchableCorpus {
  /// The bitext must have kept its records. It and the model must outlive the corpus.
  SearchableCorpus(const StoredBitext& stored, const Model& model, const Execution& execution)
      : linked(stored, model, {.takes_all_pairs = true}, execution) {}

  LinkedCorpus linked;
  BySide<Inflections> inflections{{linked, Side::source}, {linked, Side::target}};
};

/// How a corpus translates a phrase. The corpus must outlive it.
class Concordance {
 public:
  Concordance(SearchableCorpus& corpus, const std::string& phrase,
              const ConcordanceOptions& options);

  /// The commonest first, without their occurrences.
  const std::vector<Rendering>& renderings() const { return renderings_; }
  /// Calls `visit(rendering, occurrence)` for as many of each as the options ask, rendering by
  /// rendering, within the corpus's bound on memory.
  void for_each_occurrence(const std::function<void(std::size_t, Occurrence)>& visit) const;

 private:
  /// An occurrence without its text. Its `rendering` counts in the order in which they were found.
  struct Use {
    std::size_t position;
    std::size_t rendering;
    Run run;
    Run translation;
  };

  /// Counts each use for the rendering that has its form's key, or for a new one.
  void find_uses(const TermFinder& phrases, std::map<std::string, std::size_t> by_key);
  void sort_renderings();

  const LinkedCorpus& corpus_;
  Side from_;
  std::size_t examples_;
  std::vector<Rendering> renderings_;
  /// In packed runs.
  io::Spool uses_;
  /// The place in `renderings_` of each use's `rendering`.
  std::vector<std::size_t> ranks_;
  /// For each rendering, about the bytes of its occurrences.
  std::vector<std::size_t> sizes_;
};

}  // namespace interlin::aligner
