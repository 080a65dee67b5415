#pragma once

#include "interlin/learn/feature.hpp"
#include "interlin/learn/lattice.hpp"

namespace interlin::tagger {

// A tag is one of the classifier's labels, so the whole tagger speaks in the classifier's terms.

using learn::Candidate;
using learn::Label;
using learn::Lattice;

using learn::conjoin;
using learn::Feature;
using learn::feature_of;
using learn::operator""_f;

}  // namespace interlin::tagger
