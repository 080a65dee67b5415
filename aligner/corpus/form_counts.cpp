#include "aligner/corpus/form_counts.hpp"

#include <algorithm>
#include <numeric>

#include "interlin/io/packing.hpp"

namespace interlin::aligner {
namespace {

/// What a word costs here, in the model and in training.
std::size_t bytes_for(std::string_view form) { return 400 + 6 * form.size(); }

}  // namespace

void FormCounts::add(std::string_view form, std::uint64_t count) {
  const text::WordId id = forms_.add(form);
  if (id == counts_.size()) {
    counts_.push_back(0);
    used_bytes_ += bytes_for(form);
  }
  counts_[id] += count;
  token_count_ += count;
  if (used_bytes_ > memory_bytes_) forget_rarer_half();
}

void FormCounts::share(Cluster& cluster) {
  io::Packer own;
  forms_.strings().save(own);
  own.write(counts_);
  const bool had_overflowed = overflowed_;
  *this = FormCounts(memory_bytes_);
  overflowed_ = had_overflowed;
  cluster.gather(own.bytes, [&](std::string_view bytes) {
    io::Unpacker unpacker(bytes);
    text::StringList forms;
    std::vector<std::uint64_t> counts;
    forms.load(unpacker);
    unpacker.read(counts);
    add<std::uint64_t>(forms, counts);
  });
}

void FormCounts::forget_if(bool (*is_unwanted)(std::string_view form, std::size_t count)) {
  FormCounts kept(memory_bytes_);
  for (text::WordId id = 0; id < counts_.size(); ++id) {
    if (!is_unwanted(forms_[id], counts_[id])) kept.add(forms_[id], counts_[id]);
  }
  kept.overflowed_ = overflowed_;
  *this = std::move(kept);
}

void FormCounts::forget_rarer_half() {
  // Of equally rare forms the newest stay, since they have had less time to recur.
  std::vector<text::WordId> order(counts_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](text::WordId id) { return counts_[id]; });

  FormCounts kept(memory_bytes_);
  for (std::size_t rank = (order.size() + 1) / 2; rank < order.size(); ++rank) {
    kept.add(forms_[order[rank]], counts_[order[rank]]);
  }
  kept.overflowed_ = true;
  *this = std::move(kept);
}

}  // namespace interlin::aligner
