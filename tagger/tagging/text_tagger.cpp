#include "interlin/tagger/text_tagger.hpp"

#include <algorithm>
#include <iterator>

#include "interlin/execution/parallel.hpp"
#include "interlin/segment/passages.hpp"
#include "tagger/tagging/engine.hpp"

namespace interlin::tagger {

TextTagger::TextTagger(const Tagger& tagger, const TextOptions& options)
    : engine_(tagger.engine_),
      cutter_(std::make_unique<segment::PassageCutter>(options.sentence_per_line)) {}

TextTagger::~TextTagger() = default;

std::vector<Sentence> TextTagger::add(std::string_view piece, bool is_last,
                                      const Execution& execution) {
  std::vector<segment::Passage> passages;
  cutter_->take_text(piece, passages);
  if (is_last) cutter_->finish(passages);
  std::vector<Sentence> sentences;
  execution.progress->begin("Tagging", passages.size());
  map_in_order<std::vector<Sentence>>(
      execution.threads, passages.size(),
      [&](std::size_t passage, std::vector<Sentence>& found) {
        engine_->cut(std::span(passages).subspan(passage, 1), found);
        engine_->tag(found);
      },
      [&](std::size_t /*passage*/, std::vector<Sentence>& found) {
        std::ranges::move(found, std::back_inserter(sentences));
        execution.progress->advance(1);
      });
  return sentences;
}

}  // namespace interlin::tagger
