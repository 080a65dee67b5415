#pragma once

#include <cstdint>
#include <string>

#include "aligner/words/training/train.hpp"
#include "aligner/words/training/training_pass.hpp"

namespace interlin::aligner {

/// What a training run's result depends on, as hashes.
struct RunIdentity {
  std::uint64_t corpus;
  std::uint64_t settings;
};

/// `start` is the model that the run begins with: empty, or one to be continued.
RunIdentity identify_run(const Model& start, const TrainingData& data,
                         const TrainingSettings& options);

/// The state of a training run between two passes, in a file that is always whole.
class Checkpoint {
 public:
  /// With an empty path it keeps nothing.
  Checkpoint(std::string path, const RunIdentity& identity);

  /// Loads the saved model, if there is one, and returns how many passes it has had. Throws Error
  /// if the file is of another run.
  std::uint32_t restore(Model& model) const;
  void save(const Model& model, std::uint32_t passes) const;

 private:
  std::string path_;
  RunIdentity identity_;
};

}  // namespace interlin::aligner
