#pragma once

#include "aligner/glossary/counts/budget.hpp"
#include "aligner/glossary/counts/link_counts.hpp"
#include "aligner/glossary/counts/linked_text.hpp"
#include "aligner/words/model/model.hpp"
#include "aligner/words/pipeline/stored_bitext.hpp"

namespace interlin::aligner {

/// A bitext with its links, and what they say of its words. Dictionaries, glossaries and
/// concordances are all made from this.
struct LinkedCorpus {
  struct Options {
    /// The text also has copies, shifted lines and noise, though their links are never counted.
    bool takes_all_pairs = false;
    BySide<Annotator> annotators = {};
    /// Tags that overrule the bitext's.
    BySide<std::string> languages = {};
  };

  /// The bitext must have kept its records. It and the model must outlive the corpus.
  LinkedCorpus(const StoredBitext& stored, const Model& model, const Options& options,
               const Execution& execution);

  /// Whether an `unlinked` word of a side is so often found beside the translation of `word` that
  /// it is a part of it, as "nicht" is for "unsupported".
  bool is_companion(Side side, text::WordId unlinked, text::WordId word) const;
  bool has_companions(Side side, text::WordId word) const { return has_companions_[side][word]; }
  /// Whether `kept` still translates `word` without the `extra` word beside it, as it does without
  /// an article. The side is that of `extra` and `kept`.
  bool is_dispensable(Side side, text::WordId extra, bool is_last, text::WordId kept,
                      text::WordId word) const;

  const StoredBitext& bitext;
  Budget budget;
  BySide<Headwords> words;
  LinkedText text;
  LinkCounts links;
  /// False once the bound on memory has cost something.
  bool has_all = true;

 private:
  struct BatchLinks;

  void add(const Batch& batch, const BatchLinks& found);
  LinkCounts::Ids ids_at(const LinkedPairs::Pair& pair, BySide<std::uint16_t> positions) const;
  void count(const LinkedPairs::Pair& pair);
  void count_companions(const LinkedPairs::Pair& pair, Side side);
  void keep_companions();
  void find_content_words();
  void find_joining_rates(Side side);

  /// By the side of the unlinked word.
  BySide<PairTable<std::uint32_t>> companions_;
  BySide<std::vector<bool>> has_companions_;
  BySide<std::vector<double>> joining_rates_;
  std::vector<std::uint16_t> partners_;
};

}  // namespace interlin::aligner
