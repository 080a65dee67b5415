#include "aligner/links/linked_records.hpp"

#include <utility>

#include "aligner/formats/position.hpp"
#include "aligner/links/link_text.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {

LinkedRecords::LinkedRecords(Bitext bitext, const std::string& links_path)
    : bitext_(std::move(bitext)), records_(open_records(bitext_)), reader_(links_path) {}

bool LinkedRecords::next(Record& record) {
  const bool has_pair = records_->next(record_);
  const bool has_links = reader_.next(line_);
  if (has_pair && !has_links) fail_unequal_lengths(position_of(reader_.lines()), position());
  if (has_links && !has_pair) fail_unequal_lengths(position(), position_of(reader_.lines()));
  if (line_.tokens) {
    record_.source = line_.tokens->source;
    record_.target = line_.tokens->target;
  }
  record = record_;
  return has_pair;
}

Links LinkedRecords::links() {
  for (const Side side : both_sides) text::split_at_blanks(record_.text(side), tokens_[side]);
  reader_.require_within(line_, tokens_.source.size(), tokens_.target.size());
  return links_of(line_, reader_);
}

}  // namespace interlin::aligner
