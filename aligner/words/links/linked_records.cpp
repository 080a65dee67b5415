#include "aligner/words/links/linked_records.hpp"

#include <utility>

#include "aligner/bitext/lines/position.hpp"
#include "aligner/words/links/link_text.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {

LinkedRecords::LinkedRecords(Bitext bitext, const std::string& links_path)
    : bitext_(std::move(bitext)), pairs_(open_records(bitext_)), reader_(links_path) {}

bool LinkedRecords::next(Segment& pair) {
  const bool has_pair = pairs_.next(pair_);
  const bool has_links = reader_.next(line_);
  if (has_pair && !has_links) fail_unequal_lengths(position_of(reader_.lines()), position());
  if (has_links && !has_pair) fail_unequal_lengths(position(), position_of(reader_.lines()));
  if (line_.tokens) pair_ = {.id = pair_.id, .text = {line_.tokens->source, line_.tokens->target}};
  pair = pair_;
  return has_pair;
}

Links LinkedRecords::links() {
  for (const Side side : both_sides)
    text::split_at_blanks(pair_.words(side, words_[side]), tokens_[side]);
  reader_.require_within(line_, tokens_.source.size(), tokens_.target.size());
  return links_of(line_, reader_);
}

}  // namespace interlin::aligner
