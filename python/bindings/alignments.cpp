#include "python/bindings/alignments.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "aligner/engine/decoding/pair_score.hpp"
#include "aligner/links/link_text.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::python {
namespace {

using namespace aligner;

class PairListReader : public RecordReader {
 public:
  explicit PairListReader(const RecordBatch& pairs) : pairs_(pairs) {}

  bool next(Record& record) override {
    if (given_ == pairs_.size()) return false;
    record = pairs_[given_++];
    if (std::max(record.source.size(), record.target.size()) > max_side_bytes) {
      throw io::BadLine(name(), place(),
                        "a side is longer than the limit of 1 MiB; split the pair");
    }
    return true;
  }
  std::string name() const override { return "the pairs"; }
  std::string place() const override { return "pair " + std::to_string(given_); }

 private:
  const RecordBatch& pairs_;
  std::size_t given_ = 0;
};

std::unique_ptr<RecordReader> open(const PairSource& source) {
  if (source.files.paths.empty()) return std::make_unique<PairListReader>(source.pairs);
  return open_records(source.files);
}

ReadSettings reading_for(const PairSource& source, TextSettings text) {
  ReadSettings reading = source.reading;
  reading.text = text;
  const Tokenisation usual = source.tokenize ? Tokenisation::words : text.tokenisation;
  const BitextFormat format =
      source.files.paths.empty() ? BitextFormat::text : format_of(source.files);
  reading.text.tokenisation = tokenisation_of(format, reading.trust_tokens, usual);
  return reading;
}

}  // namespace

PairPass::PairPass(const PairSource& source, TextSettings text, const Execution& execution)
    : records_(open(source)),
      stream_(*records_, reading_for(source, text), execution),
      progress_(*execution.progress) {}

void PairPass::finish() const {
  if (!records_->left_out().empty()) stream_.require_pairs();
  progress_.note(stream_.summary());
}

Alignments::Alignments(BatchSource& source, const Model& model, const LinkOptions& options)
    : presenter_(source.options(), LinksOver::words) {
  const auto add = [](const Batch& batch, const DecodedPair& alignment, Part& part) {
    part.links.insert(part.links.end(), alignment.links.begin(), alignment.links.end());
    part.link_starts.push_back(part.links.size());
    if (alignment.pair + 1 < batch.pairs.size()) return;
    part.first_pair = batch.first_pair;
    part.records = batch.records;
    part.links.shrink_to_fit();
  };
  align_batches<Part>(source, model, options, add, [&](const Batch& batch, Part& part) {
    parts_.push_back(std::exchange(part, {}));
    size_ += batch.pairs.size();
  });
}

Links Alignments::links(std::size_t pair) const {
  const Part& part = part_with(pair);
  const auto start = part.link_starts.begin() + (pair - part.first_pair);
  return {part.links.begin() + start[0], part.links.begin() + start[1]};
}

void Alignments::save(const std::string& path, const Execution& execution) const {
  const auto write_part = [&](std::size_t index, std::string& lines) {
    const Part& part = parts_[index];
    lines.clear();
    for (std::size_t pair = 0; pair < part.records.size(); ++pair) {
      append_links(lines, links(part.first_pair + pair));
      lines += '\n';
    }
  };
  io::OutputFile file(path);
  execution.progress->begin("writing links", parts_.size());
  map_in_order<std::string>(execution.threads, parts_.size(), write_part,
                            [&](std::size_t, const std::string& lines) {
                              file.write(lines);
                              execution.progress->advance(1);
                            });
  file.commit();
}

const AlignedPair& Alignments::present(std::size_t pair) {
  const Part& part = part_with(pair);
  return presenter_.present(part.records[pair - part.first_pair], links(pair));
}

const Alignments::Part& Alignments::part_with(std::size_t pair) const {
  if (pair >= size_) throw std::out_of_range("there is no such pair");
  return *std::prev(std::ranges::upper_bound(parts_, pair, {}, &Part::first_pair));
}

std::vector<float> score_pairs(BatchSource& source, const Model& model) {
  using Scores = std::vector<float>;
  Scores all;
  align_batches<Scores>(
      source, model, {},
      [](const Batch&, const DecodedPair& pair, Scores& scores) {
        scores.push_back(score_pair(pair).value);
      },
      [&](const Batch&, Scores& scores) {
        all.insert(all.end(), scores.begin(), scores.end());
        scores.clear();
      });
  return all;
}

}  // namespace interlin::python
