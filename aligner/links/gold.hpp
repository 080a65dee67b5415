#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "aligner/links/link_reader.hpp"

namespace interlin::aligner {

struct GoldLink {
  /// Everything counts from 0.
  std::size_t sentence = 0;
  IndexPair cell;
  bool sure = true;
};

struct GoldOptions {
  /// What the file's positions count from. None: 0, if the file proves it by holding a 0.
  std::optional<std::uint32_t> base = {};
  std::string encoding = {};
};

/// Links that people made, for the first sentences of a bitext.
class Gold {
 public:
  /// Reads a line for each sentence (`i-j` sure, `i?j` or `ipj` possible, after any tab-separated
  /// columns), or a line for each link (`sentence i j [S|P] [confidence]`, as in NAACL 2003).
  explicit Gold(const std::string& path, const GoldOptions& options = {});

  const std::string& name() const { return name_; }
  std::size_t sentence_count() const { return sentence_count_; }
  /// Sorted by cell, each once.
  std::span<const GoldLink> operator[](std::size_t sentence) const;

 private:
  std::string name_;
  std::size_t sentence_count_ = 0;
  std::vector<GoldLink> links_;
};

}  // namespace interlin::aligner
