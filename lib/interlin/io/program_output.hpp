#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/byte_source.hpp"

namespace interlin::io {

/// Hears how a program has ended, and the start of what it wrote to standard error. It may throw.
using OnExit = std::function<void(bool has_failed, std::string_view messages)>;

/// Runs a program on the PATH, without a shell, on `input`, and gives what it writes. It is killed
/// after `cpu_seconds` of work. Null if there is no such program.
std::unique_ptr<ByteSource> open_program_output(const std::vector<std::string>& command,
                                                std::string_view input, std::size_t cpu_seconds,
                                                OnExit on_exit);

}  // namespace interlin::io
