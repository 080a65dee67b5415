#pragma once

// Word alignment, and what is built on it. docs/reference/aligner-library.md is the guide.
//
// Every failure is an interlin::Error. A path may be "-" for standard input or output. The files
// of one call appear together and whole, or not at all, and none may be one of its inputs.

#include "interlin/aligner/alignments.hpp"
#include "interlin/aligner/bitext.hpp"
#include "interlin/aligner/concordance.hpp"
#include "interlin/aligner/convert.hpp"
#include "interlin/aligner/dictionary.hpp"
#include "interlin/aligner/evaluation.hpp"
#include "interlin/aligner/gloss.hpp"
#include "interlin/aligner/link_files.hpp"
#include "interlin/aligner/model.hpp"
#include "interlin/aligner/page.hpp"
#include "interlin/aligner/scores.hpp"
#include "interlin/aligner/sentences.hpp"
#include "interlin/aligner/transfer.hpp"
#include "interlin/error.hpp"
