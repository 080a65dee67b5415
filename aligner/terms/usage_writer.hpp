#pragma once

#include <span>

#include "aligner/workflow/write_links.hpp"
#include "interlin/aligner/usage.hpp"

namespace interlin::aligner {

void write_renderings(std::span<const Rendering> renderings, UsageFormat format,
                      const LineSink& sink);
void write_departures(std::span<const Departure> departures, UsageFormat format,
                      const LineSink& sink);

}  // namespace interlin::aligner
