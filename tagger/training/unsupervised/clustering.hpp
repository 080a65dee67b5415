#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "tagger/model/count_table.hpp"
#include "tagger/model/labels.hpp"
#include "tagger/model/word_list.hpp"
#include "tagger/training/corpus.hpp"

namespace interlin::tagger {

/// A text as pairs of neighbouring *types*. A frequent key is a type of its own; a rare one counts
/// with the others of its shape and ending. Type 0 is the edge of a sentence.
class WordGraph {
 public:
  /// Keys seen fewer than `least_count` times are rare.
  WordGraph(std::span<const CodedSentence* const> sentences, const WordList& words,
            std::size_t least_count);

  std::uint32_t type_of(WordId key) const { return type_of_key_[key]; }
  bool is_rare(WordId key) const { return type_of(key) >= first_rare_type_; }
  std::size_t types() const { return frequencies_.size(); }

  /// Sorts the types into classes 1 to `classes`, so that a class predicts the next one as well as
  /// it can: the exchange algorithm of Kneser and Ney (1993). Returns each type's few best
  /// classes by falling weight.
  Lattice cluster(std::size_t classes) const;

 private:
  friend class Exchange;

  std::vector<std::uint32_t> type_of_key_;
  std::size_t first_rare_type_ = 1;
  /// By type.
  std::vector<std::size_t> frequencies_;
  std::vector<std::uint32_t> spellings_;
  std::size_t spelling_count_ = 0;
  CountTable following_;
  CountTable preceding_;
};

/// Gives the words their classes in a few clusterings of the raw sentences, for the guesser.
void add_word_classes(Corpus& corpus, const Execution& execution);

}  // namespace interlin::tagger
