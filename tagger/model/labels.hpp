#pragma once

#include "interlin/classifier/feature.hpp"
#include "interlin/classifier/lattice.hpp"

namespace interlin::tagger {

// A tag is one of the classifier's labels, so the whole tagger speaks in the classifier's terms.

using classifier::Candidate;
using classifier::Label;
using classifier::Lattice;

using classifier::conjoin;
using classifier::Feature;
using classifier::feature_of;
using classifier::operator""_f;

}  // namespace interlin::tagger
