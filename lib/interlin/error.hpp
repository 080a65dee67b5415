#pragma once

#include <stdexcept>
#include <string>

#include "interlin/options/setting.hpp"

namespace interlin {

/// Bad data, or a failed read or write. The message says where, what was found and what to do.
class Error : public std::runtime_error {
 public:
  /// `message` may mention settings, which `what` spells as C++ does.
  explicit Error(const std::string& message)
      : std::runtime_error(spell_settings(message, as_field)), message_(message) {}

  /// With its settings still to be spelled: for a front end, or to build another message on.
  std::string message() const { return message_.what(); }

 private:
  std::runtime_error message_;  // A string whose copying cannot throw.
};

/// A request that is wrong whatever the data: a bad option, or options that contradict each other.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace interlin
