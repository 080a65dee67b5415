#pragma once

#include <cstddef>
#include <string>

#include "aligner/engine/training/train.hpp"
#include "aligner/formats/batch_reader.hpp"
#include "aligner/formats/formats.hpp"
#include "interlin/cli/options.hpp"

namespace interlin::aligner {

/// What the command line says about a bitext, and about the model that is to align it.
struct JobArguments {
  BitextFiles files;
  ReadSettings reading;
  bool tokenize = false;

  std::string model_path;
  std::string earlier_model_path;
  std::string seed_path;
  std::string saved_model_path;
  TrainingSettings training;
  std::size_t memory = 0;

  /// The options for reading and for training.
  void declare(cli::Options& options);
  /// `--model` and `--save-model`, for a command that has results of its own.
  void declare_models(cli::Options& options);
  /// Throws UsageError for options that contradict each other.
  void check(const cli::Options& options) const;
};

}  // namespace interlin::aligner
