#pragma once

#include <span>

#include "interlin/aligner/usage.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

void write_renderings(std::span<const Rendering> renderings, UsageFormat format,
                      const io::Sink& sink);
void write_departures(std::span<const Departure> departures, UsageFormat format,
                      const io::Sink& sink);

}  // namespace interlin::aligner
