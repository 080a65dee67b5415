#pragma once

#include <string>

#include "aligner/words/links/gold.hpp"
#include "aligner/words/model/model.hpp"
#include "aligner/words/pipeline/stored_bitext.hpp"
#include "interlin/aligner/page.hpp"

namespace interlin::aligner {

/// Writes one HTML page that needs no other file, piece by piece. The bitext must have kept its
/// records. Throws Error if the gold does not fit the bitext; it may be null.
void make_page(const StoredBitext& bitext, const Model& model, const std::string& title,
               const PageOptions& options, const Gold* gold, const io::Sink& sink,
               const Execution& execution);

}  // namespace interlin::aligner
