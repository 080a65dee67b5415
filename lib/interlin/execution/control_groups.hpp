#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

// The limits that a container or a batch job sets. `root` is where /proc and /sys are found.

namespace interlin {

/// The folders of this process's control groups that may limit a `resource` ("cpu", "memory"), and
/// of each group above them, in either version of the interface.
std::vector<std::filesystem::path> control_groups(std::string_view resource,
                                                  const std::filesystem::path& root = "/");

/// The cores' worth of time that the process may use, rounded up.
std::optional<int> cpu_quota(const std::filesystem::path& root = "/");

}  // namespace interlin
