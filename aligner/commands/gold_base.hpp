#pragma once

#include "aligner/links/gold.hpp"
#include "interlin/cli/options.hpp"

namespace interlin::aligner {

inline void declare_gold_base(cli::Options& options, GoldOptions& gold) {
  options.choice({"gold-base", "N", "what the gold counts from, needed if it never has a 0"},
                 gold.base, {{"0", 0}, {"1", 1}});
}

}  // namespace interlin::aligner
