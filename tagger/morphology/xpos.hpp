#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "interlin/classifier/choices.hpp"
#include "tagger/model/count_table.hpp"
#include "tagger/morphology/bundle_guesser.hpp"

namespace interlin::tagger {

/// A treebank's own tags, beside the universal ones. A word's bundle leaves few of them open, and a
/// log-linear model chooses among those.
class XposModel {
 public:
  /// `labels` has an index into `names` for each word of `sentences`, or `no_word`. The model is
  /// empty unless most words have one.
  static XposModel train(const BundleGuesser::KnownWords& evidence, text::Vocabulary names,
                         std::span<const std::vector<Analysis>> sentences,
                         std::span<const std::vector<Label>> labels);

  bool empty() const { return names_.size() == 0; }
  std::string_view name(Label label) const { return names_[label]; }

  /// What is open to a word in any context, with log-weights: the tags that its key was seen with
  /// in this bundle, or else the commonest of the bundle. `key` may be `no_word`.
  void find_candidates(const Bundles& bundles, WordId key, Bundle bundle,
                       std::vector<Candidate>& candidates) const;
  /// Chooses among the candidates of `choice`, for the word at `step` with this form.
  Label choose(std::span<const Token> tokens, std::size_t step, std::string_view form,
               Bundle bundle, classifier::Choice& choice) const;

  void save(io::ModelWriter& writer) const;
  static XposModel load(io::ModelReader& reader, const Bundles& bundles);

 private:
  classifier::Outcomes outcomes() const;

  text::Vocabulary names_;
  /// The columns are pairs of a bundle and a tag.
  CountTable by_key_;
  CountTable by_bundle_;
  classifier::Weights weights_{classifier::Outcomes()};
};

}  // namespace interlin::tagger
