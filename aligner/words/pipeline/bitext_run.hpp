#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "aligner/bitext/word_lists.hpp"
#include "aligner/words/pipeline/stored_bitext.hpp"
#include "aligner/words/pipeline/write_links.hpp"
#include "aligner/words/training/train.hpp"
#include "interlin/aligner/model.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

/// One call's way through a bitext: read it, train a model unless there is one, make a pass, and
/// commit the results. The bitext must outlive the run.
class BitextRun {
 public:
  struct Needs {
    /// Unless the format, the options or the model say otherwise.
    Tokenisation tokenisation = Tokenisation::own;
    /// What else the call reads.
    std::vector<std::string> inputs = {};
    /// Tags that overrule the file's.
    BySide<std::string> languages = {};
    /// Records are to be kept whole.
    bool whole_records = false;
    /// The model will score pairs, or leave the run.
    bool calibrates_scores = false;
    /// In place of the usual reader.
    std::function<std::unique_ptr<RecordReader>()> open = nullptr;
    /// A model that is given need align only these pairs.
    PairTest is_needed = nullptr;
  };

  BitextRun(const Bitext& bitext, const ModelSource& model, const Execution& execution,
            Needs needs);

  const ReadSettings& reading() const { return reading_; }
  /// The files that it reads, for a result that is saved later to spare.
  std::vector<std::string> inputs() const;

  /// Opens a result, which `finish` commits. While streaming, each write is passed on at once.
  io::Sink open_output(const std::string& path);

  /// Reads the whole bitext. Call this or `pass`, once.
  const StoredBitext& store(Keep keep);
  /// A pass over the pairs, which streams if there is nothing to train or to encode.
  BatchSource& pass(Keep keep);
  /// Ready after either of those.
  const Aligner& aligner() const { return aligner_; }
  const Model& model() const { return aligner_.model(); }

  /// Saves the model if that was asked for, commits every output, and notes the summary.
  void finish(const std::string& outcome);

 private:
  TrainingSettings prepare_training(const TrainingOptions& options, const BitextOptions& reading);
  void take_corrections(const TrainingOptions& options, const BitextOptions& reading,
                        TrainingSettings& training) const;
  void open_stream();

  Execution execution_;
  MemoryPlan memory_;
  /// The bitext's, if each line of them is a pair or a side of one.
  std::vector<std::string> paths_;
  std::vector<std::string> texts_;
  io::OutputSet outputs_;
  io::Sink model_sink_;
  /// Only while there is a model to train.
  std::optional<TrainingSettings> training_;
  GlossaryFile seeds_;
  std::optional<Model> earlier_;
  EncoderOptions encoder_;
  /// The model of `aligner_`, if this run has made it.
  std::shared_ptr<Model> made_;
  Aligner aligner_{nullptr};
  ReadSettings reading_;
  std::unique_ptr<RecordReader> records_;
  std::unique_ptr<BitextStream> stream_;
  std::unique_ptr<StoredBitext> stored_;
  std::unique_ptr<StoredBitext::Replay> replay_;
};

/// Throws UsageError if the path's extension promises another format.
void require_model_name(const std::string& path);

}  // namespace interlin::aligner
