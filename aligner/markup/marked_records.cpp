#include "aligner/markup/marked_records.hpp"

#include <utility>

#include "aligner/bitext/formats.hpp"
#include "aligner/markup/carry_markup.hpp"
#include "aligner/markup/span_lines.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

Markup markup_of(BitextFormat format) {
  return holds_raw_records(format) ? Markup::codes : Markup::html;
}

std::string_view with_markup(const Segment& pair, Side side) {
  return pair.places[side].of(pair.bytes);
}

/// A line of JSON comes before the two sides in its record's bytes.
std::string_view json_of(const Segment& pair) {
  return pair.bytes.substr(0, pair.places.source.start);
}

/// Those of the nearest segments of the same unit.
std::vector<MarkedText> other_targets(const RecordBatch& records, std::size_t pair) {
  constexpr std::size_t most = 100;
  std::vector<MarkedText> targets;
  for (const int step : {-1, 1}) {
    for (std::size_t near = pair + step;
         near < records.size() && std::max(near, pair) - std::min(near, pair) <= most &&
         records[near].bytes.data() == records[pair].bytes.data();
         near += step) {
      targets.emplace_back(with_markup(records[near], Side::target), Markup::codes);
    }
  }
  return targets;
}

std::unique_ptr<RecordReader> open_with_markup(const Bitext& bitext) {
  if (bitext.pairs() != nullptr) return open_records(bitext);
  return open_records(BitextFiles{bitext.paths(), bitext.options(), /*may_be_html=*/true});
}

class MarkedRecords : public RecordReader {
 public:
  MarkedRecords(const Bitext& bitext, bool has_tags)
      : records_(open_with_markup(bitext)), format_(bitext.format()), has_tags_(has_tags) {}

  bool next(Record& record) override {
    if (!records_->next(record)) return false;
    is_own_problem_ = false;
    if (!record.segments.empty() && record.segments.front().state == State::bad_line) return true;
    parsed_ = {std::string(holds_raw_records(format_) ? record.bytes : "")};
    try {
      for (const Segment& segment : record.segments) take_apart(segment);
      record = record_of(parsed_);
    } catch (const Error& error) {
      is_own_problem_ = true;
      record = bad_line({name(), place(), error.message()}, {});
    }
    return true;
  }

  std::string name() const override { return records_->name(); }
  std::string place() const override { return records_->place(); }
  std::string problem() const override {
    return is_own_problem_ ? RecordReader::problem() : records_->problem();
  }
  bool would_block() override { return records_->would_block(); }
  BySide<std::string> languages() const override { return records_->languages(); }
  /// A JSON line comes back with all its keys, so none is to be reported as unread.
  std::vector<std::string> notes() const override {
    return format_ == BitextFormat::jsonl ? std::vector<std::string>() : records_->notes();
  }

 private:
  void take_apart(const Segment& segment) {
    ParsedRecord::Pair& pair =
        parsed_.pairs.emplace_back(ParsedRecord::Pair{std::string(segment.id), {}, segment.state});
    if (pair.state == State::empty_side || pair.state == State::not_for_translation ||
        pair.state == State::other_language)
      return;
    pair.state = State::pair;
    Markup markup = has_tags_ ? markup_of(format_) : Markup::none;
    if (format_ == BitextFormat::jsonl) parsed_.bytes = text::trim(segment.bytes);
    if (const auto spans = format_ == BitextFormat::jsonl && !parsed_.bytes.empty()
                               ? read_spans(parsed_.bytes)
                               : std::nullopt) {
      require_within_source(*spans, segment.text.source);
      markup = Markup::none;
    }
    for (const Side side : both_sides) {
      Extent place = segment.places[side];
      if (!holds_raw_records(format_)) {
        place.start = parsed_.bytes.size();
        place.end = (parsed_.bytes += segment.text[side]).size();
      }
      pair.sides[side] = parsed_.texts.size();
      parsed_.texts.push_back({MarkedText(place.of(parsed_.bytes), markup).plain(), {}, place});
    }
  }

  std::unique_ptr<RecordReader> records_;
  BitextFormat format_;
  bool has_tags_;
  bool is_own_problem_ = false;
  ParsedRecord parsed_;
};

}  // namespace

std::unique_ptr<RecordReader> open_marked_records(const Bitext& bitext, bool has_tags) {
  return std::make_unique<MarkedRecords>(bitext, has_tags);
}

std::vector<Extent> MarkupCarrier::tokens_of(const MarkedText& text) {
  splitter_.split(text.plain());
  return splitter_.token_extents();
}

MarkedTarget MarkupCarrier::carry(const RecordBatch& records, const DecodedPair& alignment) {
  const Segment pair = records[alignment.pair];
  const bool is_json = format_ == BitextFormat::jsonl && !json_of(pair).empty();
  MarkedTarget marked;
  if (const auto spans = is_json ? read_spans(json_of(pair)) : std::nullopt) {
    const std::vector<LabelledSpan> carried = carry(pair, alignment, *spans);
    marked.text = with_target_spans(json_of(pair), carried);
    for (const LabelledSpan& span : carried) {
      if (!span.is_sure) marked.doubtful.push_back(span.label);
    }
    return marked;
  }
  const MarkedText source(with_markup(pair, Side::source), markup_of(format_));
  const MarkedText target(with_markup(pair, Side::target), markup_of(format_));
  const bool has_units = format_ == BitextFormat::xliff && !source.tags().empty();
  marked =
      carry_tags({source, target, {tokens_of(source), tokens_of(target)}, alignment},
                 has_units ? other_targets(records, alignment.pair) : std::vector<MarkedText>());
  // Half of a pair may now come on the wrong side of the other half, in another segment.
  const bool is_reordered = has_units && pair.bytes.find(" order=") != std::string_view::npos;
  for (const Tag& tag : source.tags()) {
    if (is_reordered && tag.kind != Tag::Kind::lone && tag.mate == Tag::no_mate)
      marked.doubtful.emplace_back(tag.text);
  }
  if (is_json) marked.text = with_target(json_of(pair), marked.text);
  return marked;
}

std::vector<LabelledSpan> MarkupCarrier::carry(const Segment& pair, const DecodedPair& alignment,
                                               std::vector<LabelledSpan> spans) {
  const MarkedText source(with_markup(pair, Side::source), Markup::none);
  const MarkedText target(with_markup(pair, Side::target), Markup::none);
  return carry_spans({source, target, {tokens_of(source), tokens_of(target)}, alignment},
                     std::move(spans));
}

}  // namespace interlin::aligner
