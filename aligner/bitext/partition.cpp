#include "aligner/bitext/partition.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/languages.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {
namespace {

bool is_rejected(const Verdict& verdict) { return !verdict.reason.empty(); }

/// Whether a format that has no states can hold it without misleading anyone.
bool is_sound(State state) {
  return state == State::pair || (state >= State::empty_side && state <= State::branches);
}

/// A record's bytes without the translations of the segments that `is_dropped(index)` picks. The
/// translation is whichever side the file has last.
template <class IsDropped>
std::string without_translations(const Record& record, IsDropped is_dropped) {
  std::vector<Replacement> cuts;
  for (std::size_t index = 0; index < record.segments.size(); ++index) {
    const auto& [source, target] = record.segments[index].places;
    if (is_dropped(index) && source.end > 0 && target.end > 0)
      cuts.push_back({source.start < target.start ? target : source, ""});
  }
  return replace_all(record.bytes, std::move(cuts));
}

/// Appends the cells of a row that are not its pair.
void add_other_cells(const Record& record, std::vector<io::Cell>& cells) {
  for (std::size_t column = 0; column < record.cells.size(); ++column) {
    if (column != record.columns.source && column != record.columns.target)
      cells.push_back(record.cells[column]);
  }
}

}  // namespace

void Partition::Buffered::flush() {
  if (sink && !pending.empty()) sink(pending);
  pending.clear();
}

Partition::Partition(const Bitext& input, Outputs outputs)
    : outputs_(std::move(outputs)),
      input_name_(input.paths().empty() ? "the pairs" : io::input_name(input.paths().front())),
      has_ids_(has_ids(input.format())),
      format_(outputs_.format.value_or(format_by_extension(outputs_.kept))) {
  const bool is_one_file = names_one_file(input.paths());
  const BitextFormat own = input.format() == BitextFormat::mo ? BitextFormat::po : input.format();
  plan_kept(own, is_one_file);
  plan_rejected(own, is_one_file);
}

void Partition::plan_kept(BitextFormat own, bool is_one_file) {
  using enum BitextFormat;
  if (!outputs_.kept_target.empty()) {
    for (const std::string& side : {outputs_.kept, outputs_.kept_target})
      io::require_extension(side, {}, "one side's lines", "name it for its language");
    format_ = text;
  } else if (format_ == mo) {
    throw UsageError(
        outputs_.kept +
        ": these pairs cannot be written as MO; write a .po file, and compile it with msgfmt");
  } else if (format_ == conllu || format_ == usfm) {
    throw UsageError(fmt::format("{}: these pairs cannot be written as {}; name a .tsv file",
                                 outputs_.kept, format_ == usfm ? "USFM" : "CoNLL-U"));
  } else if (is_one_file && format_ == own && own != xlsx) {
    copying_ = Copying::bytes;
  } else if (is_one_file && is_table(format_) && is_table(own)) {
    copying_ = Copying::cells;
  } else if (format_ == tmx && has_ids_ && !is_one_file) {
    copying_ = Copying::units;
  }
  if (copying_ != Copying::bytes && outputs_.kept_target.empty()) {
    io::require_extension(outputs_.kept, {name_in(bitext_format_names, format_)}, "these pairs",
                          "name a .txt, .tsv, .csv, .xlsx, .jsonl, .tmx, .xlf or .po file");
  }
}

void Partition::plan_rejected(BitextFormat own, bool is_one_file) {
  using enum BitextFormat;
  const BitextFormat listed = format_by_extension(outputs_.rejected);
  const bool can_copy = is_one_file && (outputs_.kept.empty() || copying_ == Copying::bytes);
  if (can_copy && listed == own && (own == tmx || own == xliff || own == po)) {
    if (outputs_.kept.empty()) std::tie(format_, copying_) = std::pair(own, Copying::bytes);
    return;
  }
  io::require_extension(
      outputs_.rejected, {"tsv", "csv", "xlsx", "jsonl"}, "the rejected pairs",
      "name a .tsv, .csv, .xlsx or .jsonl file, or give both files the input's format");
  rejected_format_ = table_format_of(listed);
  if (outputs_.kept.empty()) copying_ = Copying::none;
}

void Partition::open(const std::function<io::Sink(const std::string&)>& open_output) {
  if (!outputs_.kept.empty()) kept_.sink = open_output(outputs_.kept);
  if (!outputs_.kept_target.empty()) kept_target_.sink = open_output(outputs_.kept_target);
  if (!outputs_.rejected.empty()) rejected_.sink = open_output(outputs_.rejected);
}

void Partition::begin(const BySide<std::string>& languages) {
  if (std::exchange(has_begun_, true)) return;
  if (rejected_.sink && rejected_format_)
    rejected_table_ = std::make_unique<io::TableWriter>(*rejected_format_, rejected_.appender());
  if (copying_ == Copying::cells) {
    kept_table_ = std::make_unique<io::TableWriter>(table_format_of(format_), kept_.appender());
  } else if (kept_.sink && copying_ != Copying::bytes) {
    const bool is_to_come_back = outputs_.converts || format_ == BitextFormat::xlsx;
    writer_ = open_writer({.format = format_,
                           .sink = kept_.appender(),
                           .target_sink = kept_target_.sink ? kept_target_.appender() : io::Sink(),
                           .languages = languages,
                           .names_languages = is_to_come_back,
                           .has_details = is_to_come_back && has_ids_});
    lacks_languages_ = (format_ == BitextFormat::tmx || format_ == BitextFormat::xliff) &&
                       !(names_a_language(languages.source) && names_a_language(languages.target));
  }
}

void Partition::add(const RecordBatch& records, std::size_t first_pair,
                    std::span<const Verdict> verdicts, const BySide<std::string>& languages) {
  begin(languages);
  records.for_each_record([&](const Record& record, std::size_t before) {
    add(record, first_pair + before, verdicts.empty() ? verdicts : verdicts.subspan(before));
  });
  for (Buffered* output : {&kept_, &kept_target_, &rejected_}) output->flush();
}

void Partition::add(const Record& record, std::size_t first_pair,
                    std::span<const Verdict> verdicts) {
  if (record.is_header || !record.segments.empty()) write_rejected_header(record);
  verdicts_.clear();
  for (std::size_t pair = 0; const Segment& segment : record.segments) {
    Verdict& verdict = verdicts_.emplace_back(
        segment.counts() && !verdicts.empty() ? verdicts[pair++] : Verdict());
    // A repeat of a pair that was rejected must not slip through.
    if (segment.state == State::bad_line ||
        (segment.state == State::repeated && !outputs_.converts))
      verdict.reason = name_in(state_names, segment.state);
  }
  can_copy(record) ? copy(record) : write_segments(record, first_pair);
  for (std::size_t index = 0; index < verdicts_.size(); ++index)
    kept_pairs_ += record.segments[index].counts() && !is_rejected(verdicts_[index]) ? 1 : 0;
  kept_segments_ += std::ranges::count_if(verdicts_, std::not_fn(is_rejected));
  list(record, first_pair);
}

bool Partition::can_copy(const Record& record) const {
  return copying_ == Copying::units ? !record.bytes.empty() : copying_ != Copying::none;
}

void Partition::keep_whole(const Record& record) {
  if (kept_table_) {
    if (!record.cells.empty()) kept_table_->write(record.cells, record.is_header);
    return;
  }
  kept_.pending += record.bytes;
  const bool is_line = !has_ids_ || format_ == BitextFormat::csv;
  if (is_line && !record.segments.empty() && !record.bytes.ends_with('\n') &&
      !record.bytes.ends_with('\r'))
    kept_.pending += '\n';
}

/// A unit of XLIFF may hold a paragraph, which loses only the translations that are rejected. Any
/// other record goes as a whole.
void Partition::copy(const Record& record) {
  const auto is_dropped = [&](std::size_t index) { return is_rejected(verdicts_[index]); };
  const bool copies_rejected = rejected_.sink && !rejected_format_;
  const std::size_t rejected = std::ranges::count_if(verdicts_, is_rejected);
  if (rejected == 0) {
    keep_whole(record);
    if (copies_rejected && record.segments.empty()) rejected_.pending += record.bytes;
  } else if (format_ == BitextFormat::xliff && rejected < verdicts_.size()) {
    kept_.pending += without_translations(record, is_dropped);
    if (copies_rejected) rejected_.pending += without_translations(record, std::not_fn(is_dropped));
  } else {
    if (copies_rejected) rejected_.pending += record.bytes;
    for (std::size_t index = 0; index < verdicts_.size(); ++index) {
      const Segment& segment = record.segments[index];
      if (!is_dropped(index))
        verdicts_[index].reason =
            segment.counts() ? "with a rejected form" : name_in(state_names, segment.state);
    }
  }
}

void Partition::write_segments(const Record& record, std::size_t first_pair) {
  for (std::size_t index = 0; index < verdicts_.size(); ++index) {
    const Segment& segment = record.segments[index];
    std::string_view& reason = verdicts_[index].reason;
    if (!reason.empty() || (!writer_ && segment.counts())) continue;
    const bool is_carried =
        segment.counts() || (outputs_.converts && writer_ &&
                             (is_sound(segment.state) || writer_->can_mark(segment.state)));
    reason = is_carried ? writer_->objection_to(segment) : name_in(state_names, segment.state);
    if (reason.empty()) {
      writer_->write(segment, {});
    } else if (is_carried && !rejected_.sink) {
      throw Error(fmt::format(
          "{}: {} {}, so it cannot be written to {} unchanged; name a .csv or .jsonl file instead, "
          "or list such pairs with {}",
          input_name_,
          segment.id.empty() ? fmt::format("pair {}", first_pair + 1)
                             : fmt::format("the pair with the id {}", segment.id),
          reason, io::output_name(outputs_.kept), setting("rejected")));
    } else if (is_carried || outputs_.converts) {
      ++not_kept_[reason];
    }
  }
}

/// A table's other columns follow the pair, under their own headings.
void Partition::write_rejected_header(const Record& first) {
  if (!rejected_table_ || rejected_format_ == io::TableFormat::tsv ||
      std::exchange(has_rejected_header_, true))
    return;
  std::vector<std::string> headings{"id", "score", "reason", "source", "target"};
  std::vector<io::Cell> others;
  if (first.is_header) add_other_cells(first, others);
  for (io::Cell& cell : others) {
    const bool is_taken = std::ranges::count(headings, cell.text) > 0 || cell.text.empty();
    headings.push_back(is_taken ? fmt::format("{}{}", cell.text, headings.size() + 1)
                                : std::move(cell.text));
  }
  rejected_table_->write_header(headings);
}

void Partition::list(const Record& record, std::size_t first_pair) {
  for (std::size_t index = 0; rejected_table_ && index < verdicts_.size(); ++index) {
    const Segment& segment = record.segments[index];
    if (!is_rejected(verdicts_[index])) continue;
    std::vector<io::Cell> cells{
        {segment.id.empty() ? std::to_string(first_pair + 1) : std::string(segment.id)},
        io::shown_number(verdicts_[index].score),
        {std::string(verdicts_[index].reason)},
        {std::string(segment.text.source)},
        {std::string(segment.text.target)}};
    add_other_cells(record, cells);
    rejected_table_->write(cells);
  }
}

void Partition::finish(const Execution& execution) {
  begin({});
  write_rejected_header({});
  if (writer_) writer_->finish();
  if (kept_table_) kept_table_->finish();
  if (rejected_table_) rejected_table_->finish();
  for (Buffered* output : {&kept_, &kept_target_, &rejected_}) output->flush();

  const auto warn = [&](const std::string& line) {
    execution.progress->warn(spell_settings(line, execution.spelling));
  };
  if (lacks_languages_) {
    warn(fmt::format(
        "{}: the input does not name both languages, so x-source or x-target stands "
        "in; give {} and {}",
        io::output_name(outputs_.kept), setting("source_language"), setting("target_language")));
  }
  std::vector<std::string> counts;
  for (const auto& [reason, count] : not_kept_)
    counts.push_back(fmt::format("{}: {}", reason, count));
  if (counts.empty()) return;
  warn(fmt::format(
      "{}: has no place for some segments ({}); {}", io::output_name(outputs_.kept),
      fmt::join(counts, "; "),
      rejected_.sink ? "they are in " + outputs_.rejected : setting("rejected") + " lists them"));
}

}  // namespace interlin::aligner
