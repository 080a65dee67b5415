#pragma once

#include <functional>
#include <string>
#include <vector>

#include "aligner/sentences/files/sentence_list.hpp"
#include "aligner/sentences/search/passes.hpp"

namespace interlin::aligner::beads {

/// A document and its translation, still to be read.
struct DocumentPair {
  std::string name;
  BySide<Documents> documents;
  bool is_in_folder = false;
};

/// Pairs of documents in memory, from their reading to their beads.
class Collection {
 public:
  /// Throws Error as soon as they pass what `execution.memory` leaves for them. Among several
  /// pairs, one that cannot be read is warned of and passed over.
  Collection(const std::vector<DocumentPair>& pairs, const SentenceOptions& options,
             const Execution& execution);

  /// Notes each pair that is empty or unrelated.
  void align(const SentenceOptions& options);

  /// The language that most of a side's files name, or empty.
  std::string language(Side side) const;
  std::size_t size() const { return names_.size(); }
  BySide<std::size_t> total(const std::function<std::size_t(const SentenceList&)>& count) const;

  /// Why a sentence is alone.
  enum class Cause { no_translation, unrelated_documents, blank };
  struct Origin {
    Cause cause;
    /// Those of the bead's documents.
    const BySide<SentenceList>& lists;
  };
  void for_each_bead(const std::function<void(const aligner::Bead&, const Origin&)>& visit) const;

 private:
  void pass_over_bad_pairs();
  void require_room() const;
  std::string refusal() const;

  Execution execution_;
  std::size_t used_bytes_ = 0;
  std::vector<std::string> names_;
  std::vector<BySide<SentenceList>> lists_;
  std::vector<Texts> texts_;
  text::Vocabulary stems_;
  std::vector<FoundBeads> found_;
};

}  // namespace interlin::aligner::beads
