#include "aligner/commands/arguments.hpp"

namespace interlin::aligner {

std::optional<Aligner> SavedModel::load(const Execution& execution) const {
  if (path_.empty() && is_swapped_)
    throw UsageError("--swapped turns a saved model round, and none is given");
  if (path_.empty()) return {};
  const Aligner saved = Aligner::load(path_, execution);
  return is_swapped_ ? saved.swapped(execution) : saved;
}

TrainingOptions SavedModel::turned(TrainingOptions training, const Execution& execution) const {
  if (const auto* path = std::get_if<std::string>(&training.continue_from);
      path != nullptr && is_swapped_)
    training.continue_from = Aligner::load(*path, execution).swapped(execution);
  return training;
}

BitextArguments::BitextArguments(cli::CommandLine& line,
                                 const std::vector<std::string_view>& left_out)
    : line_(line) {
  line.files(paths_, 1);
  line.add(without(saved_.rows("apply a saved model instead of training") + table_of(reading_) +
                       table_of(training_),
                   left_out));
  line.add_memory();
  for (const Option& row : without(table_of(training_), {"encoder", "encoded_pairs"}))
    training_flags_.push_back(cli::flag_of(row));
}

ModelSource BitextArguments::model() const {
  line_.exclude("model", training_flags_);
  if (line_.given("continue")) return saved_.turned(training_, line_.execution());
  if (const auto saved = saved_.load(line_.execution()))
    return saved->with_encoder(training_.encoder);
  return training_;
}

}  // namespace interlin::aligner
