#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "aligner/engine/model/model.hpp"
#include "aligner/workflow/stored_bitext.hpp"
#include "interlin/aligner/dictionary.hpp"
#include "interlin/run/execution.hpp"

namespace interlin::aligner {

inline constexpr std::size_t small_bitext = 1000;
/// An example is cut short after this many.
inline constexpr std::size_t max_example_characters = 500;

/// The entries that a model's links give, most often translated headwords first, and each one's
/// best translation first. The bitext must have kept its records, and the options' word list must
/// have been read into their `words`.
std::vector<Entry> build_dictionary(const StoredBitext& bitext, const Model& model,
                                    const DictionaryOptions& options = {},
                                    const Execution& execution = {});

}  // namespace interlin::aligner
