#pragma once

#include <string>

#include <unicode/utypes.h>

#include "interlin/error.hpp"

namespace interlin::text {

/// For ICU calls that fail only when memory or ICU's own data is missing.
inline void require_success(UErrorCode status) {
  if (U_FAILURE(status) != 0) throw Error(std::string("ICU failed: ") + u_errorName(status));
}

}  // namespace interlin::text
