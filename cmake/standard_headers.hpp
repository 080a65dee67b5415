#pragma once

// Precompiled for the sanitised build, which would spend much of its time on these. The
// ordinary build does without, so it notices a missing include.

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <random>
#include <ranges>
#include <set>
#include <span>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

#include <fmt/format.h>
