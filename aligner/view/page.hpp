#pragma once

#include <cstddef>
#include <string>

#include "aligner/engine/model/model.hpp"
#include "aligner/links/gold.hpp"
#include "aligner/workflow/stored_bitext.hpp"

namespace interlin::aligner {

struct PageOptions {
  std::string title = {};
  /// The run of pairs that is shown, from 0.
  std::size_t first_pair = 0;
  std::size_t pair_count = 500;
  /// The dictionary's first entries are shown, each with its example pair.
  std::size_t entry_count = 6000;
  const Gold* gold = nullptr;
};

/// One HTML page that needs no other file. The bitext must have kept its records. Throws Error if
/// the gold does not fit the bitext.
std::string make_page(const StoredBitext& bitext, const Model& model,
                      const PageOptions& options = {}, const Execution& execution = {});

}  // namespace interlin::aligner
