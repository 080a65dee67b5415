#pragma once

#include <array>

#include "interlin/io/model_file.hpp"

namespace interlin::aligner {

inline constexpr io::ModelKind model_kind{1, "an aligner's model (interlin-align)"};
inline constexpr io::ModelKind checkpoint_kind{3, "a training checkpoint"};
inline constexpr io::ModelKind alignments_kind{4, "a list of alignments"};

/// What a user may give in place of another.
inline constexpr std::array familiar_kinds{model_kind, checkpoint_kind,
                                           io::ModelKind{2, "a tagger's model (interlin-tag)"}};

}  // namespace interlin::aligner
