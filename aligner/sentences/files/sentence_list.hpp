#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "aligner/sentences/lexicon/stems.hpp"
#include "interlin/aligner/sentences.hpp"
#include "interlin/document/allowance.hpp"
#include "interlin/text/string_list.hpp"

namespace interlin::aligner::beads {

/// A document's sentences as they were written.
struct SentenceList {
  /// Those of a list or of lines may be blank.
  text::StringList sentences;
  /// The indices of those that are not, which are all that the model sees.
  std::vector<std::uint32_t> filled;
  /// The memory that they take until they are aligned.
  std::size_t bytes = 0;
  /// The language that the file names for the script that it is written in, or empty.
  std::string language;
  /// As its document counts them.
  std::size_t unread_parts = 0;
  std::size_t furniture_lines = 0;
  /// Why a document of a folder could not be read, or empty.
  std::string problem;
};

/// Reads one document, never a folder, and adds its sentences to `text` as well.
SentenceList read_sentences(const Documents& document, const Documents& translation,
                            const SentenceOptions& options, const document::Allowance& allowance,
                            Stemmer& stemmer, Text& text);

}  // namespace interlin::aligner::beads
