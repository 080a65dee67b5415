#include "interlin/cli/terminal_progress.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "interlin/system/system.hpp"

namespace interlin::cli {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t bar_width = 30;
constexpr std::chrono::milliseconds bar_interval = 100ms;
constexpr std::chrono::milliseconds first_line_interval = 1s;
constexpr std::chrono::milliseconds line_interval = 60s;
constexpr std::string_view erase_line = "\r\033[K";

void show(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

TerminalProgress::TerminalProgress() : on_terminal_(system::is_terminal(system::standard_error)) {}

TerminalProgress::~TerminalProgress() { erase_bar(); }

void TerminalProgress::begin(std::string_view stage, std::size_t total) {
  erase_bar();
  stage_ = stage;
  total_ = total;
  done_ = 0;
  stage_start_ = Clock::now();
}

void TerminalProgress::advance(std::size_t units) {
  done_ += units;
  const Clock::time_point now = Clock::now();
  const auto plain_interval = last_shown_ <= stage_start_ ? first_line_interval : line_interval;
  if (now - last_shown_ < (on_terminal_ ? bar_interval : plain_interval)) return;
  last_shown_ = now;
  show(on_terminal_ ? fmt::format("{}{}", erase_line, status()) : status() + '\n');
  bar_shown_ = on_terminal_;
}

void TerminalProgress::note(std::string_view line) {
  erase_bar();
  show(fmt::format("{}\n", line));
}

std::string TerminalProgress::status() const {
  if (total_ == 0 || done_ == 0) return fmt::format("{}: {}", stage_, done_);
  const double share = std::min(1.0, static_cast<double>(done_) / total_);
  const std::chrono::duration<double> spent = Clock::now() - stage_start_;
  const auto left = static_cast<long>(spent.count() * (1 - share) / share);
  const std::string bar = fmt::format(" [{:<{}}]", std::string(share * bar_width, '#'), bar_width);
  return fmt::format("{}{} {:3.0f}%, {}:{:02} left", stage_, on_terminal_ ? bar : ":", 100 * share,
                     left / 60, left % 60);
}

void TerminalProgress::erase_bar() {
  if (bar_shown_) show(erase_line);
  bar_shown_ = false;
}

void QuietProgress::warn(std::string_view line) { show(fmt::format("{}\n", line)); }

}  // namespace interlin::cli
