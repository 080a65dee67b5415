#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "interlin/tagger/formats.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

/// Where a sentence stands in the output.
struct SentencePlace {
  /// From 1, over all files.
  std::size_t number = 1;
  /// The input's name; empty where there is only one.
  std::string_view document = {};
  bool starts_document = false;
};

/// Appends a sentence to `out`. One with a layout is written in that, which must be in `format`.
void write_sentence(const Sentence& sentence, Format format, Tagset tagset,
                    const SentencePlace& place, std::string& out);

}  // namespace interlin::tagger
