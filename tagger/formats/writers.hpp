#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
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

/// Completes the drafts of one output, in their order.
class Numbering {
 public:
  /// Each file's first sentence gets a `newdoc`, and an id that has been used gets its file's name,
  /// if `writing` names a document.
  void begin(const Writing& writing);
  std::string finish(const Draft& draft);
  /// A sentence that is not written uses up a number.
  void skip() { ++count_; }

 private:
  std::string unique(const std::string& id);

  std::string document_;
  bool starts_document_ = false;
  std::size_t count_ = 0;
  std::unordered_set<std::uint64_t> used_ids_;
};

}  // namespace interlin::tagger
