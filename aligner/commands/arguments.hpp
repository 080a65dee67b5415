#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "interlin/aligner.hpp"
#include "interlin/cli/options.hpp"

namespace interlin::aligner {

/// What the command line says about a bitext, and about the model that is to align it.
class BitextArguments {
 public:
  /// The files, and how to read their text.
  void declare_files(cli::Options& options);
  /// The options for reading and for training.
  void declare(cli::Options& options);
  /// Those, and `--model` and `--save-model` for a command that has results of its own.
  void declare_with_models(cli::Options& options);

  Bitext bitext() const { return Bitext::of_files(paths_, reading_); }
  /// Loads the model, if one is named. Throws UsageError if training is asked for too.
  ModelSource model(const cli::Options& options, const Execution& execution) const;
  Execution bounded(Execution execution) const;

  TrainingOptions& training() { return training_; }

 private:
  void declare_tokens(cli::Options& options);
  void declare_training(cli::Options& options);

  std::vector<std::string> paths_;
  BitextOptions reading_;
  TrainingOptions training_;
  std::string model_path_;
  std::string earlier_path_;
  bool swapped_ = false;
  std::size_t memory_ = 0;
};

/// None for an empty path.
std::optional<Aligner> load_aligner(const std::string& path, bool swapped,
                                    const Execution& execution);

void declare_languages(cli::Options& options, BySide<std::string>& languages);
void declare_glossary_table(cli::Options& options, io::TableChoice& choice);
void declare_memory(cli::Options& options, std::size_t& bytes);
void declare_gold_base(cli::Options& options, GoldFile& gold);

}  // namespace interlin::aligner
