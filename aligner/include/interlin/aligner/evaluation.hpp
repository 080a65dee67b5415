#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "interlin/aligner/alignments.hpp"

namespace interlin::aligner {

/// Links that people made, for the first pairs of a bitext. docs/guides/align.md has the layouts.
struct GoldFile {
  std::string path;
  /// What its positions count from. None: 0, if the file proves it by holding a 0.
  std::optional<std::uint32_t> base = {};
  std::string encoding = {};
};

inline OptionTable table_of(GoldFile& gold) {
  return {option::input("path", gold.path, "gold links to compare with").with_flag("gold"),
          option::integer("gold_base", "N", gold.base, {0, 1},
                          "what the gold counts from, 0 or 1; needed if it never has a 0"),
          option::encoding(gold.encoding)};
}

/// Och and Ney's measures, from 0 to 1, with the counts added over all sentences before dividing.
struct Accuracy {
  std::size_t sentences = 0;
  std::size_t proposed = 0;
  std::size_t sure = 0;
  /// Proposed links that are sure, and that are sure or possible.
  std::size_t sure_hits = 0;
  std::size_t hits = 0;

  double precision() const;
  double recall() const;
  double f1() const;
  double error_rate() const;
};

/// Scores as many pairs as the gold covers. Throws Error if there are fewer.
Accuracy evaluate(const GoldFile& gold, const Alignments& alignments);
Accuracy evaluate(const GoldFile& gold, const std::string& links_path);

}  // namespace interlin::aligner
