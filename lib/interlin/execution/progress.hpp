#pragma once

#include <cstddef>
#include <string_view>

namespace interlin {

/// Hears how long work is going; this base class stays silent. Calls never overlap, but may come
/// from any thread. An exception thrown from one of them stops the work and reaches its caller.
class Progress {
 public:
  virtual ~Progress() = default;

  /// A stage of `total` units starts; 0 means that the total is not known.
  virtual void begin(std::string_view /*stage*/, std::size_t /*total*/) {}
  /// The current stage has finished `units` more.
  virtual void advance(std::size_t /*units*/) {}
  /// A line for the user to keep: a pass's likelihood, the closing summary.
  virtual void note(std::string_view /*line*/) {}
  /// A line that even a user who wants quiet must see: the result is not all that was asked for.
  virtual void warn(std::string_view line) { note(line); }

  static Progress& silent() {
    static Progress instance;
    return instance;
  }
};

}  // namespace interlin
