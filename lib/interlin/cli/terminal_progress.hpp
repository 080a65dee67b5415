#pragma once

#include <chrono>
#include <cstddef>
#include <string>

#include "interlin/execution/progress.hpp"

namespace interlin::cli {

/// Progress on standard error: a bar with the time left on a terminal; otherwise a plain line now
/// and then, so that a short run logs only its notes.
class TerminalProgress : public Progress {
 public:
  TerminalProgress();
  ~TerminalProgress() override;

  void begin(std::string_view stage, std::size_t total) override;
  void advance(std::size_t units) override;
  void note(std::string_view line) override;

 private:
  using Clock = std::chrono::steady_clock;

  std::string status() const;
  void erase_bar();

  bool on_terminal_;
  bool bar_shown_ = false;
  std::string stage_;
  std::size_t total_ = 0;
  std::size_t done_ = 0;
  Clock::time_point stage_start_ = Clock::now();
  Clock::time_point last_shown_ = stage_start_;
};

/// Shows only warnings.
class QuietProgress : public Progress {
 public:
  void warn(std::string_view line) override;
};

}  // namespace interlin::cli
