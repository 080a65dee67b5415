#pragma once
#include <cstdlib>
#define KNOB(name, preset)                                                                \
  ([] {                                                                                   \
    static const float v = std::getenv(#name) ? std::atof(std::getenv(#name)) : (preset); \
    return v;                                                                             \
  }())
