#pragma once

#include <cstddef>
#include <span>

#include "interlin/classifier/choices.hpp"
#include "interlin/segment/pieces.hpp"

namespace interlin::segment {

/// The answers to "is there a boundary here?".
enum Boundary : classifier::Label { no_boundary, boundary, boundary_answers };

/// Does a token that began at atom `first` end before atom `next`? Without evidence, ICU decides.
void pose_token_boundary(std::span<const Piece> atoms, std::size_t first, std::size_t next,
                         const TokenList& known, classifier::Choice& choice);

/// Does a sentence that began at token `first` end before token `next`? Without evidence, ICU
/// decides.
void pose_sentence_boundary(std::span<const Piece> tokens, std::size_t first, std::size_t next,
                            classifier::Choice& choice);

/// Whether a space comes before this token, with neither a stop before it nor a capital after it.
bool is_bare_gap(const Piece& next);

}  // namespace interlin::segment
