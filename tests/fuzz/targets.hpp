#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "interlin/io/model_file.hpp"

namespace interlin::fuzz {

/// Feeds bytes to a parser, and what comes out to the code that trusts it. It may throw Error;
/// anything else that goes wrong is a finding.
using Target = std::function<void(std::string_view)>;
using Targets = std::map<std::string, Target, std::less<>>;

Targets aligner_targets();
Targets library_targets();
Targets tagger_targets();

/// The path of a file in memory with these bytes, until the next call with the same `slot`.
std::string file_of(std::string_view bytes, int slot = 0);

/// The bytes before and after the first form feed, for a target that needs two inputs.
std::pair<std::string_view, std::string_view> halves(std::string_view bytes);

/// A model file around `payload`, with the right length and checksum. Most of a small model is
/// zeros, on which mutations would be wasted, so "0KiB" and a byte stand for that many KiB of them.
std::string sealed(io::ModelFormat format, std::string_view payload);

/// Reports a finding unless `condition` holds.
void expect(bool condition, const char* what);

}  // namespace interlin::fuzz
