#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "interlin/tagger/formats.hpp"
#include "interlin/tagger/lexicon.hpp"
#include "interlin/tagger/sentence.hpp"
#include "interlin/tagger/tagger.hpp"

namespace interlin::tagger {

inline constexpr std::size_t fewest_states = 2;
inline constexpr std::size_t most_states = 500;
inline constexpr std::size_t most_iterations = 10000;

struct TrainingOptions {
  /// The CoNLL-U column that tags are read from and later written to. Induced classes go to XPOS.
  /// None: UPOS, and XPOS, features and lemmas too where the corpus has them.
  std::optional<Tagset> tagset = {};
  /// Stop at the counted HMM, without the reweighting pass.
  bool counted = false;
  /// Limits the listed words to their listed tags. Without labels, it is what Baum-Welch learns
  /// from.
  LexiconSource lexicon = {};
  /// The number of classes to induce where there are neither labels nor a lexicon, or 0.
  std::size_t states = 0;
  /// Passes of Baum-Welch. None: as many as suit the kind of evidence.
  std::optional<std::size_t> iterations = {};
  /// The encoding is that of every file. Where there are both tagged and raw files, the formats
  /// of tagged text describe the former, and any other the latter.
  InputOptions input = {};
  /// Further evidence for tags and features. The model then needs it too, and keeps its name.
  EncoderSource encoder = {};
};

inline OptionTable table_of(TrainingOptions& options) {
  using namespace option;
  return OptionTable{
             choice("tagset", options.tagset, tagset_names,
                    "learn this column of CoNLL-U alone, not all that the corpus has"),
             flag("counted", options.counted, "stop at the counted HMM: faster, less accurate"),
             lexicon_row(options.lexicon),
             integer("states", "N", options.states, {fewest_states, most_states},
                     "induce this many word classes, without labels")
                 .unless_zero(),
             integer("iterations", "N", options.iterations, {0, most_iterations},
                     "passes of Baum-Welch (default: a few, which is best)")} +
         table_of(options.input) + table_of(options.encoder);
}

/// Collects what there is to learn from, then makes a tagger of it. Files are read by `train`.
class Trainer {
 public:
  /// Throws UsageError for options that are out of range or contradict each other.
  explicit Trainer(TrainingOptions options = {});

  /// Adds tagged text, in which some words may lack a tag. If a sentence has a `text`, its
  /// `space_after` marks and multiwords also teach how to cut running text.
  void add(Source corpus);
  /// Adds text without labels, or whose labels are ignored. Running text is cut as the tagged text
  /// teaches.
  void add_raw(Source text);
  /// Adds tagged text on which the accuracy is noted after each pass. It teaches nothing.
  void add_gold(Source gold);

  /// Throws UsageError if what was added does not suit the options.
  Tagger train(const Execution& execution = {}) const;
  /// The same, and saves the model. A wrong path is reported before the work starts. Of a cluster's
  /// ranks, only the leading one writes.
  Tagger train_and_save(const std::string& path, const Execution& execution = {}) const;

 private:
  void require_one_kind_of_training() const;
  std::vector<std::string> paths() const;

  TrainingOptions options_;
  std::vector<Source> corpora_;
  std::vector<Source> raw_;
  std::vector<Source> gold_;
};

}  // namespace interlin::tagger
