#pragma once

#include <memory>
#include <string>
#include <vector>

#include "aligner/commands/job_arguments.hpp"
#include "aligner/workflow/stored_bitext.hpp"
#include "aligner/workflow/write_links.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner {

/// What every command that takes a bitext does: it reads the pairs, loads or trains a model, and
/// at the end commits the results together.
class Job {
 public:
  /// Opens the inputs and loads any model. `usual` is the tokenisation unless something says
  /// otherwise.
  Job(const JobArguments& arguments, const Execution& execution,
      Tokenisation usual = Tokenisation::own);

  const ReadSettings& reading() const { return reading_; }
  const RecordReader& records() const { return *records_; }
  /// Whether results must be written with their records' ids.
  bool has_ids() const { return holds_raw_records(format_of(arguments_.files)); }

  /// Reads the whole bitext, and trains unless a model was given. Call this or `pass`, once.
  const StoredBitext& store(Keep keep);
  /// A pass over the pairs, which streams if a model was given.
  BatchSource& pass(Keep keep);
  /// Ready after either of those.
  const Model& model() const { return model_; }

  /// Opens a result, which `finish` commits. While streaming, each write is passed on at once.
  LineSink open_output(const std::string& path);
  /// Saves the model if that was asked for, commits every output, and gives the summary.
  void finish(const std::string& outcome);

 private:
  void train_model(const Corpus& corpus);

  const JobArguments& arguments_;
  Execution execution_;
  MemoryPlan memory_;
  std::vector<std::unique_ptr<io::OutputFile>> outputs_;
  LineSink model_sink_;
  Model model_;
  TrainingSettings training_;
  ReadSettings reading_;
  std::unique_ptr<RecordReader> records_;
  std::unique_ptr<BitextStream> stream_;
  std::unique_ptr<StoredBitext> bitext_;
  std::unique_ptr<StoredBitext::Replay> pass_;
};

}  // namespace interlin::aligner
