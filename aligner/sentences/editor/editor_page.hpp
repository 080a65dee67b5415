#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "aligner/bitext/bitext_writer.hpp"
#include "aligner/sentences/files/collection.hpp"

namespace interlin::aligner::beads {

/// Gathers beads, and writes the page in which a reviewer corrects them.
class EditorPage {
 public:
  /// Either tag may be empty, and the page then asks for it.
  explicit EditorPage(BySide<std::string> languages);

  /// Its objections hold for the page too, which makes a TMX.
  const BitextWriter& tmx() const { return *tmx_; }
  /// `reason` says why a bitext leaves the bead out, or is empty.
  void add(const aligner::Bead& bead, const BySide<SentenceList>& lists, const std::string& reason);
  /// Links the words of the pairs first, so that the page can point them out.
  void write(const Collection& collection, const io::Sink& sink, const Execution& execution) const;

 private:
  struct Row {
    std::size_t document;
    /// Each with the space, if any, that joins it to the one before.
    BySide<std::vector<std::string>> sentences;
    double probability;
    std::string reason;
  };

  BySide<std::string> languages_;
  std::unique_ptr<std::string> tmx_start_ = std::make_unique<std::string>();
  std::unique_ptr<BitextWriter> tmx_;
  std::vector<std::string> documents_;
  std::vector<Row> rows_;
  /// Those of the rows that have no reason.
  std::vector<TextPair> pairs_;
  std::uint64_t fingerprint_ = 0;
};

}  // namespace interlin::aligner::beads
