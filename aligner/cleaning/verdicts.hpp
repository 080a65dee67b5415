#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "aligner/bitext/segment.hpp"
#include "interlin/execution/progress.hpp"

namespace interlin::aligner {

/// Which pairs a reviewer has accepted or rejected. They go by their text, so the bitext may have
/// been sorted or extended since.
class Verdicts {
 public:
  /// Reads a table with the columns `source`, `target` and `verdict`. No path gives no verdicts.
  explicit Verdicts(const std::string& path);

  /// Whether the pair is accepted, if it was judged. Many threads may ask at once.
  std::optional<bool> accepts(const Segment& pair) const;
  /// Says how many were asked about, and throws Error if none was.
  void report(Progress& progress) const;

 private:
  struct Judgement {
    bool is_accepted = false;
    mutable std::atomic<bool> is_met = false;
  };

  std::string name_;
  std::map<std::pair<std::string, std::string>, Judgement> by_text_;
};

}  // namespace interlin::aligner
