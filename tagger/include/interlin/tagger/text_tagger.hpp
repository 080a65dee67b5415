#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "interlin/tagger/tagger.hpp"

namespace interlin::segment {
class PassageCutter;
}  // namespace interlin::segment

namespace interlin::tagger {

/// Tags one running text of any size as it arrives, in bounded memory. The result is that of
/// `Tagger::tag_text` on the whole, however the text is divided.
class TextTagger {
 public:
  explicit TextTagger(const Tagger& tagger, const TextOptions& options = {});
  TextTagger(const TextTagger&) = delete;
  TextTagger& operator=(const TextTagger&) = delete;
  ~TextTagger();

  /// Takes the next whole characters, and returns the sentences that are now complete. With
  /// `is_last` those are all that remain. Throws Error unless the text is UTF-8.
  std::vector<Sentence> add(std::string_view piece, bool is_last, const Execution& execution = {});

 private:
  std::shared_ptr<const Engine> engine_;
  std::unique_ptr<segment::PassageCutter> cutter_;
};

}  // namespace interlin::tagger
