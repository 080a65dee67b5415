#include "aligner/transfer/marked_records.hpp"

#include <utility>

#include "aligner/formats/formats.hpp"
#include "aligner/transfer/carry_markup.hpp"
#include "aligner/transfer/span_lines.hpp"
#include "interlin/io/line_reader.hpp"

namespace interlin::aligner {
namespace {

Markup markup_of(BitextFormat format) {
  return holds_raw_records(format) ? Markup::codes : Markup::html;
}

class MarkedRecords : public RecordReader {
 public:
  MarkedRecords(const Bitext& bitext, bool has_tags)
      : records_(open_records(bitext, true, true)), format_(bitext.format()), has_tags_(has_tags) {}

  bool next(Record& record) override {
    if (!records_->next(record)) {
      for (const auto& [reason, count] : left_out().empty() ? records_->left_out() : LeftOut())
        leave_out(reason, count);
      return false;
    }
    try {
      take_apart(record);
    } catch (const Error& error) {
      throw io::BadLine(name(), place(), error.message());
    }
    return true;
  }

  std::string name() const override { return records_->name(); }
  std::string place() const override { return records_->place(); }
  bool would_block() override { return records_->would_block(); }
  BySide<std::string> languages() const override { return records_->languages(); }
  std::string closing_frame() const override { return records_->closing_frame(); }

 private:
  void take_apart(Record& record) {
    Markup markup = has_tags_ ? markup_of(format_) : Markup::none;
    if (!holds_raw_records(format_)) {
      // A line of JSON travels as the frame.
      record.frame = format_ == BitextFormat::jsonl ? record.whole : "";
      record.marked_source = record.source;
      record.whole = record.target;
    }
    if (const auto spans = format_ == BitextFormat::jsonl && !record.frame.empty()
                               ? read_spans(record.frame)
                               : std::nullopt) {
      require_within_source(*spans, record.source);
      markup = Markup::none;
    }
    plain_ = {MarkedText(record.marked_source, markup).plain(),
              MarkedText(record.whole, markup).plain()};
    record.source = plain_.source;
    record.target = plain_.target;
  }

  std::unique_ptr<RecordReader> records_;
  BitextFormat format_;
  bool has_tags_;
  TextPair plain_;
};

}  // namespace

std::unique_ptr<RecordReader> open_marked_records(const Bitext& bitext, bool has_tags) {
  return std::make_unique<MarkedRecords>(bitext, has_tags);
}

std::vector<Extent> MarkupCarrier::tokens_of(const MarkedText& text) {
  splitter_.split(text.plain());
  return splitter_.token_extents();
}

MarkedTarget MarkupCarrier::carry(const Record& record, const DecodedPair& alignment) {
  const bool is_json = format_ == BitextFormat::jsonl && !record.frame.empty();
  MarkedTarget marked;
  if (const auto spans = is_json ? read_spans(record.frame) : std::nullopt) {
    const std::vector<LabelledSpan> carried = carry(record, alignment, *spans);
    marked.text = with_target_spans(record.frame, carried);
    for (const LabelledSpan& span : carried) {
      if (!span.is_sure) marked.doubtful.push_back(span.label);
    }
    return marked;
  }
  const MarkedText source(record.marked_source, markup_of(format_));
  const MarkedText target(record.whole, markup_of(format_));
  marked = carry_tags({source, target, {tokens_of(source), tokens_of(target)}, alignment});
  if (is_json) marked.text = with_target(record.frame, marked.text);
  return marked;
}

std::vector<LabelledSpan> MarkupCarrier::carry(const Record& record, const DecodedPair& alignment,
                                               std::vector<LabelledSpan> spans) {
  const MarkedText source(record.marked_source, Markup::none);
  const MarkedText target(record.whole, Markup::none);
  return carry_spans({source, target, {tokens_of(source), tokens_of(target)}, alignment},
                     std::move(spans));
}

}  // namespace interlin::aligner
