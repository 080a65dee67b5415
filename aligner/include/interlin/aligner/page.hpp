#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "interlin/aligner/evaluation.hpp"
#include "interlin/aligner/model.hpp"

namespace interlin::aligner {

struct PageOptions {
  static constexpr std::size_t most_items = 100'000;

  /// The run of pairs that is shown. `first` counts from 1, as the page does.
  std::size_t first = 1;
  std::size_t pairs = 500;
  /// How many of the dictionary's first entries are shown, and of the glossary's.
  std::size_t entries = 6000;
  std::optional<GoldFile> gold = {};
  /// Each entry brings its best example along, from anywhere in the bitext.
  bool all_examples = false;
  /// Show the pairs of the whole bitext that have the lowest scores, in place of a run.
  bool worst = false;
  /// Where the bitext does not name them.
  BySide<std::string> languages = {};
};

inline OptionTable table_of(PageOptions& options) {
  using namespace option;
  return OptionTable{
             integer("pairs", "N", options.pairs, {1, PageOptions::most_items},
                     "how many sentence pairs to show"),
             integer("first", "N", options.first, {1}, "the pair to start at"),
             flag("worst", options.worst, "show the pairs of the whole bitext that score lowest"),
             integer("entries", "N", options.entries, {1, PageOptions::most_items},
                     "how many terms and dictionary entries to show"),
             flag("all_examples", options.all_examples,
                  "embed an example of each entry, from anywhere in the bitext")} +
         language_rows(options.languages);
}

/// Writes one HTML page that needs no other file.
void write_page(const Bitext& bitext, const std::string& path, const ModelSource& model = {},
                const PageOptions& options = {}, const Execution& execution = {});

}  // namespace interlin::aligner
