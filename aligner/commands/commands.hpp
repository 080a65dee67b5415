#pragma once

#include <memory>

#include "aligner/links/symmetrize.hpp"
#include "interlin/cli/program.hpp"

namespace interlin::aligner {

inline const cli::Choices<Symmetrization> symmetrizations = {
    {"intersect", Symmetrization::intersect},
    {"union", Symmetrization::unite},
    {"grow-diag", Symmetrization::grow_diag},
    {"grow-diag-final", Symmetrization::grow_diag_final},
    {"grow-diag-final-and", Symmetrization::grow_diag_final_and}};

std::shared_ptr<cli::Command> align_command();
std::shared_ptr<cli::Command> train_command();
std::shared_ptr<cli::Command> dictionary_command();
std::shared_ptr<cli::Command> gloss_command();
std::shared_ptr<cli::Command> score_command();
std::shared_ptr<cli::Command> view_command();
std::shared_ptr<cli::Command> evaluate_command();
std::shared_ptr<cli::Command> symmetrize_command();
std::shared_ptr<cli::Command> retokenize_command();

}  // namespace interlin::aligner
