#pragma once

#include <string_view>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/options/setting.hpp"

namespace interlin {

/// Throws UsageError unless the setting of this name is in its range.
inline void require_within(std::string_view name, double value, double least, double most) {
  if (value >= least && value <= most) return;
  throw UsageError(
      fmt::format("{} takes a number from {} to {}, not {}", setting(name), least, most, value));
}

}  // namespace interlin
