#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/run/execution.hpp"
#include "tagger/core/sentence.hpp"
#include "tagger/formats/format.hpp"
#include "tagger/model/lexicon.hpp"
#include "tagger/model/model.hpp"
#include "tagger/tagger.hpp"
#include "tagger/training/corpus.hpp"
#include "tagger/unsupervised/completion.hpp"

namespace interlin::tagger {

inline constexpr std::size_t most_states = 500;

struct TrainingOptions {
  /// The CoNLL-U column that tags are read from and later written to. Induced classes go to XPOS.
  Tagset tagset = Tagset::upos;
  /// Stop at the counted HMM, without the reweighting pass.
  bool counted_only = false;
  /// Limits the listed words to their listed tags. Without labels, it is what Baum-Welch learns
  /// from.
  Lexicon lexicon = {};
  /// The number of classes to induce, where there are neither labels nor a lexicon.
  std::size_t states = 0;
  /// Passes of Baum-Welch. None: as many as suit the kind of evidence.
  std::optional<std::size_t> iterations = {};
  /// Tagged sentences on which the accuracy is shown after each pass. They teach nothing.
  std::vector<Sentence> gold = {};
};

/// Collects training data, then makes a tagger of it. Give it treebanks before running text, so
/// that the text is cut by their conventions.
class Trainer {
 public:
  explicit Trainer(TrainingOptions options = {}, const Execution& execution = {});

  /// Adds a sentence whose words may all, partly or not at all have tags. If it has a `text`, its
  /// `space_after` marks and multiwords also teach how to cut running text.
  void add(const Sentence& sentence);

  /// Adds a tagged file. Throws Error if it has no tags.
  void read(const std::string& path, const InputOptions& input = {});
  /// Adds a file of any format, and ignores its tags.
  void read_raw(const std::string& path, const InputOptions& input = {});

  /// Throws Error if there is nothing to learn from.
  Tagger train() &&;

 private:
  void keep_spacing(const Sentence& sentence);
  const segment::Conventions& conventions();
  void require_evidence() const;
  Model estimate(const Completion& completion, bool reweights) const;
  std::string assess(Model model) const;

  TrainingOptions options_;
  Execution execution_;
  Corpus corpus_;
  /// The first sentences that show how they were written, and what has been learned from them.
  std::vector<segment::Sentence> written_;
  std::size_t written_words_ = 0;
  std::optional<segment::Conventions> conventions_;
};

}  // namespace interlin::tagger
