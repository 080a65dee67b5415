#pragma once

#include <optional>
#include <string>
#include <vector>

#include "interlin/aligner.hpp"
#include "interlin/cli/command_line.hpp"

namespace interlin::aligner {

/// `--model` and `--swapped`.
class SavedModel {
 public:
  OptionTable rows(const std::string& help) {
    return {option::input("model", path_, help, "MODEL").with_flag("model,m"),
            option::flag("swapped", is_swapped_,
                         "the saved model has the two languages the other way round")};
  }

  /// None if none is named.
  std::optional<Aligner> load(const Execution& execution) const;
  /// Turns the model that training is to continue, if that is asked for.
  TrainingOptions turned(TrainingOptions training, const Execution& execution) const;

 private:
  std::string path_;
  bool is_swapped_ = false;
};

/// What the command line says about a bitext, and about the model that is to align it.
class BitextArguments {
 public:
  /// Adds the options for reading, for training and for a saved model, but for those `left_out`.
  explicit BitextArguments(cli::CommandLine& line,
                           const std::vector<std::string_view>& left_out = {});

  Bitext bitext() const { return Bitext::of_files(paths_, reading_); }
  /// Loads the model, if one is named. Throws UsageError if training is asked for too.
  ModelSource model() const;

 private:
  const cli::CommandLine& line_;
  std::vector<std::string> paths_;
  BitextOptions reading_;
  TrainingOptions training_;
  SavedModel saved_;
  std::vector<std::string> training_flags_;
};

}  // namespace interlin::aligner
