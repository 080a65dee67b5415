#include "aligner/corpus/corpus.hpp"

#include <algorithm>
#include <string>

#include "interlin/io/packing.hpp"

namespace interlin::aligner {

void Corpus::add(const PairBatch& batch) {
  std::vector<std::uint64_t> hashes = batch.hashes;
  for (std::size_t pair = 0; pair < batch.size(); ++pair) {
    if (batch.cells(pair) == 0) hashes[pair] = 0;
    most_cells_ = std::max(most_cells_, batch.cells(pair));
  }
  memory_.threads_that_fit(1, most_cells_);
  batches_.add(batch.pack());
  hashes_.add(io::pack(hashes));
}

void Corpus::load(std::size_t index, PairBatch& batch) const {
  std::string buffer;
  batch.unpack(batches_.read(index, buffer));
}

void Corpus::finish(Cluster& cluster) {
  distinct_ = DistinctPairs(hashes_, memory_.repeats, cluster);
  hashes_ = io::Spool(0);
}

}  // namespace interlin::aligner
