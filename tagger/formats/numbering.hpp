#pragma once

#include <cstdint>
#include <string>
#include <unordered_set>

#include "tagger/formats/writers.hpp"

namespace interlin::tagger {

/// Completes the drafts of one output, in their order.
class Numbering {
 public:
  /// Each file's first sentence gets a `newdoc`, and an id that has been used gets its file's name,
  /// if `writing` names a document.
  void begin(const Writing& writing);
  std::string finish(const Draft& draft);
  /// A sentence that is not written uses up a number.
  void skip() { ++count_; }

 private:
  std::string unique(const std::string& id);

  std::string document_;
  bool starts_document_ = false;
  std::size_t count_ = 0;
  std::unordered_set<std::uint64_t> used_ids_;
};

}  // namespace interlin::tagger
