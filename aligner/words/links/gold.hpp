#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "aligner/words/links/link_lines.hpp"
#include "interlin/aligner/evaluation.hpp"

namespace interlin::aligner {

struct GoldLink {
  /// Everything counts from 0.
  std::size_t sentence = 0;
  IndexPair cell;
  bool sure = true;
};

/// Links that people made, for the first sentences of a bitext.
class Gold {
 public:
  /// Reads a line for each sentence (`i-j` sure, `i?j` or `ipj` possible, after any tab-separated
  /// columns), or a line for each link (`sentence i j [S|P] [confidence]`, as in NAACL 2003).
  explicit Gold(const GoldFile& file);

  const std::string& name() const { return name_; }
  std::size_t sentence_count() const { return sentence_count_; }
  /// Sorted by cell, each once.
  std::span<const GoldLink> operator[](std::size_t sentence) const;
  /// Adds to `accuracy` how `links` do on that sentence.
  void compare(std::size_t sentence, const Links& links, Accuracy& accuracy) const;

 private:
  std::string name_;
  std::size_t sentence_count_ = 0;
  std::vector<GoldLink> links_;
};

}  // namespace interlin::aligner
