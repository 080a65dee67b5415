#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "aligner/markup/marked_text.hpp"

namespace interlin::aligner {

/// Which of a source's `tags` the target has already. `offsets` says where in its raw text each
/// would go otherwise.
std::vector<bool> find_present(const std::vector<Tag>& tags, std::span<const std::size_t> offsets,
                               const MarkedText& target);

/// Adds the numbered codes that the target of another segment of the unit has.
void mark_present_elsewhere(const std::vector<Tag>& tags, const MarkedText& other_target,
                            std::vector<bool>& present);

/// The ends of XLIFF's codes whose starts the target has, and which no target of the unit has.
std::vector<std::size_t> missing_ends(const std::vector<Tag>& tags, const MarkedText& target,
                                      std::span<const MarkedText> other_targets);

}  // namespace interlin::aligner
