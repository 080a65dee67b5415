#pragma once

#include <cstddef>
#include <mutex>
#include <vector>

#include "aligner/words/pipeline/aligned_pair.hpp"
#include "interlin/io/model_file.hpp"

namespace interlin::aligner {

/// The records and the links of many pairs. Tokens are found again when they are asked for.
class AlignedText {
 public:
  /// Consecutive pairs. The links are the decoder's, over words.
  struct Part {
    RecordBatch records;
    Links links;
    std::vector<std::size_t> link_starts{0};

    void add(const Segment& pair, const Links& own);
    void clear();
    Links links_of(std::size_t pair) const;
  };

  AlignedText(const Splitting& splitting, LinksOver over)
      : splitting_(splitting), over_(over), presenter_(splitting, over) {}

  void add(Part part);

  std::size_t size() const { return first_pairs_.back(); }
  const std::vector<Part>& parts() const { return parts_; }
  std::size_t first_pair_of(std::size_t part) const { return first_pairs_[part]; }
  PairPresenter presenter() const { return {splitting_, over_}; }

  /// These two throw std::out_of_range past the end. Many threads may call them.
  Links links(std::size_t pair) const;
  template <class Use>
  auto with_pair(std::size_t pair, Use use) const {
    const auto [part, index] = locate(pair);
    const std::scoped_lock lock(mutex_);
    return use(presenter_.present(part.records[index], part.links_of(index)));
  }

  std::unique_ptr<AlignedText> slice(std::size_t first, std::size_t count) const;

  void save(io::ModelWriter& writer) const;
  static std::unique_ptr<AlignedText> load(io::ModelReader& reader);

 private:
  std::pair<const Part&, std::size_t> locate(std::size_t pair) const;

  Splitting splitting_;
  LinksOver over_;
  std::vector<Part> parts_;
  std::vector<std::size_t> first_pairs_{0};  // Of each part, and of the one after the last.
  mutable std::mutex mutex_;
  mutable PairPresenter presenter_;
};

}  // namespace interlin::aligner
