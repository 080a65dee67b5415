#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/tagger/formats.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

/// How sentences are written.
struct Writing {
  Format format = Format::conllu;
  Tagset tagset = Tagset::upos;
  /// Whether there are lemmas and features to write.
  bool has_morphology = false;
  /// The name of the input, where a run has several.
  std::string_view document = {};
};

/// Sentences in writing, but for what depends on those before them. So threads can make drafts of
/// different sentences at once.
struct Draft {
  /// Where the `sent_id` of a CoNLL-U sentence goes.
  struct Id {
    std::size_t offset;
    /// As the input had it; empty for a number.
    std::string given;
  };

  /// A sentence without words adds its layout, if it has one.
  void add(const Sentence& sentence, const Writing& writing);

  std::string text;
  std::vector<Id> ids;
  std::size_t sentences = 0;
  std::size_t words = 0;
};

}  // namespace interlin::tagger
