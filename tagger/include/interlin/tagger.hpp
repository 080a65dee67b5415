#pragma once

// All of the tagging library: a `Trainer` makes a `Tagger`, which does the rest. Every failure is
// an Error, and a request that is wrong whatever the data is a UsageError.

#include "interlin/error.hpp"
#include "interlin/tagger/tagger.hpp"
#include "interlin/tagger/text_tagger.hpp"
#include "interlin/tagger/trainer.hpp"
#include "interlin/tagger/treebanks.hpp"
