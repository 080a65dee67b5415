#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include "aligner/engine/training/train.hpp"
#include "aligner/formats/formats.hpp"
#include "aligner/workflow/aligned_pair.hpp"
#include "aligner/workflow/stored_bitext.hpp"

// Bitexts that come from Python and results that go back, without Python's own types.

namespace interlin::python {

/// A bitext that can be read any number of times: files, or else the pairs that were added.
struct PairSource {
  aligner::BitextFiles files = {};
  aligner::RecordBatch pairs = {};
  bool tokenize = false;
  aligner::ReadSettings reading = {};
};

/// One reading of a source.
class PairPass {
 public:
  /// The tokenisation of `text` holds unless the source calls for another.
  PairPass(const PairSource& source, aligner::TextSettings text, const Execution& execution);

  aligner::BitextStream& stream() { return stream_; }
  /// Gives the summary. Throws Error if every record of a file was left out.
  void finish() const;

 private:
  std::unique_ptr<aligner::RecordReader> records_;
  aligner::BitextStream stream_;
  Progress& progress_;
};

/// The text and the links of every pair. Tokens are found again when they are asked for.
class Alignments {
 public:
  Alignments(aligner::BatchSource& source, const aligner::Model& model,
             const aligner::LinkOptions& options);

  std::size_t size() const { return size_; }
  aligner::Links links(std::size_t pair) const;
  /// Writes a line of `i-j` links for each pair.
  void save(const std::string& path, const Execution& execution) const;
  /// Valid until the next call.
  const aligner::AlignedPair& present(std::size_t pair);

 private:
  /// One batch's pairs, which are gathered on the thread that aligns them.
  struct Part {
    std::size_t first_pair = 0;
    aligner::RecordBatch records;
    aligner::Links links;
    std::vector<std::size_t> link_starts{0};
  };

  const Part& part_with(std::size_t pair) const;

  aligner::PairPresenter presenter_;
  std::vector<Part> parts_;
  std::size_t size_ = 0;
};

std::vector<float> score_pairs(aligner::BatchSource& source, const aligner::Model& model);

}  // namespace interlin::python
