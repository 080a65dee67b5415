#pragma once

#include "interlin/execution/host.hpp"

namespace interlin::tagger {

/// Throws Error if the system has no libcurl.
Reply request_with_curl(const Request& request);

}  // namespace interlin::tagger
