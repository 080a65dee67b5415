#pragma once

#include <stdexcept>

namespace interlin {

/// Bad data, or a failed read or write. The message says where, what was found and what to do.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A request that is wrong whatever the data: a bad option, or options that contradict each other.
class UsageError : public Error {
 public:
  using Error::Error;
};

}  // namespace interlin
