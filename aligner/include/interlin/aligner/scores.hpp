#pragma once

#include <string>
#include <vector>

#include "interlin/aligner/model.hpp"

namespace interlin::aligner {

/// A number from 0 to 1 for each pair; higher means a better translation, and under a half is
/// noise.
std::vector<float> score(const Bitext& bitext, const ModelSource& model = {},
                         const Execution& execution = {});

/// A file whose path is empty is not written.
struct ScoreOutput {
  std::string scores = {};
  /// The pairs that reach the threshold, in the format that the extension names; or their sources
  /// alone, if there is a `kept_target`. In the input's own format, all that is not rejected.
  std::string kept = {};
  std::string kept_target = {};
  /// All else, each with its reason; or whole records, in the input's own format.
  std::string rejected = {};
  double threshold = 0.5;
  /// For the formats that name them, where the input does not name them.
  BySide<std::string> languages = {};
  /// A reviewer's, from the page. An accepted pair scores 1, and a rejected one 0.
  std::string verdicts = {};
};

inline OptionTable table_of(ScoreOutput& output) {
  return OptionTable{option::main_output(output.scores, "the scores"),
                     option::probability("threshold", output.threshold,
                                         "the least score of a pair that is kept"),
                     option::output("kept", output.kept, "write the pairs that are kept"),
                     option::output("kept_target", output.kept_target,
                                    "write their targets here, and only their sources there"),
                     option::output("rejected", output.rejected, "write all else, with the reason"),
                     option::input("verdicts", output.verdicts,
                                   "a reviewer's verdicts, which overrule the model")} +
         language_rows(output.languages);
}

void write_scores(const Bitext& bitext, const ScoreOutput& output, const ModelSource& model = {},
                  const Execution& execution = {});

}  // namespace interlin::aligner
