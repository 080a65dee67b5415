#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

namespace interlin {

// The limits that a container or a batch job sets. `root` is where /proc and /sys are found.

/// The folders of this process's control groups that may limit a `resource` ("cpu", "memory"), and
/// of each group above them, in either version of the interface.
std::vector<std::filesystem::path> control_groups(std::string_view resource,
                                                  const std::filesystem::path& root = "/");

/// The cores' worth of time that the process may use, rounded up.
std::optional<int> cpu_quota(const std::filesystem::path& root = "/");

/// The bytes of memory that this process may use: the machine's, or less if its container, its
/// batch job or its resource limits say so.
std::size_t available_memory();

/// Reads "512M", "1.5GB" or "2GiB", whose units are powers of 1024. Throws UsageError.
std::size_t parse_memory(std::string_view size);

}  // namespace interlin
