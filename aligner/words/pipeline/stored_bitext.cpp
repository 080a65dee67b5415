#include "aligner/words/pipeline/stored_bitext.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace interlin::aligner {

StoredBitext::StoredBitext(BitextStream& stream, Keep keep, const MemoryPlan& memory)
    : options_(stream.options()),
      corpus_(options_.text, memory, stream.cluster()),
      records_(memory.text) {
  run_pipeline<Batch>(
      memory.threads_that_fit(stream.threads()), [&](Batch& batch) { return stream.begin(batch); },
      [&](Batch& batch) { stream.complete(batch); },
      [&](Batch& batch) {
        corpus_.add(batch.pairs);
        if (keep == Keep::records) records_.add(batch.records.pack());
        languages_ = batch.languages;
        first_pairs_.push_back(batch.first_pair + batch.records.size());
      });
  stream.share_counts();
  stream.require_pairs();
  corpus_.finish();
}

Segment StoredBitext::Cursor::operator[](std::size_t position) {
  if (bitext_.records_.size() == 0)
    throw std::logic_error("the bitext was read without its records");
  const std::vector<std::size_t>& firsts = bitext_.first_pairs_;
  const std::size_t batch = std::ranges::upper_bound(firsts, position) - firsts.begin() - 1;
  if (std::exchange(batch_, batch) != batch) bitext_.load_records(batch, records_);
  return records_[position - firsts[batch]];
}

void StoredBitext::load_records(std::size_t batch, RecordBatch& records) const {
  std::string buffer;
  records.unpack(batch < records_.size() ? records_.read(batch, buffer) : "");
}

StoredBitext::Replay::Replay(const StoredBitext& bitext, const Execution& execution)
    : bitext_(bitext),
      progress_(*execution.progress),
      threads_(bitext.corpus_.memory().threads_that_fit(execution.threads,
                                                        bitext.corpus_.most_cells())) {
  progress_.begin("aligning", bitext.corpus_.batch_count());
}

bool StoredBitext::Replay::begin(Batch& batch) {
  if (next_ == bitext_.corpus_.batch_count()) return false;
  batch.index = next_++;
  batch.first_pair = bitext_.first_pairs_[batch.index];
  batch.languages = bitext_.languages_;
  progress_.advance(1);
  return true;
}

void StoredBitext::Replay::complete(Batch& batch) {
  bitext_.corpus_.load(batch.index, batch.pairs);
  bitext_.load_records(batch.index, batch.records);
}

}  // namespace interlin::aligner
