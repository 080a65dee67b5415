#pragma once

#include <string>
#include <string_view>

#include "interlin/execution/execution.hpp"

namespace interlin::tagger {

/// What lies at an address, by way of the usual proxy variables. A busy server and a
/// transfer that is cut are tried again. Throws Error.
std::string download(const std::string& url, const Execution& execution);

/// What `git hash-object` gives.
std::string git_hash(std::string_view content);

}  // namespace interlin::tagger
