#include "aligner/glossary/dictionary/dictionary.hpp"

#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/words/training/train.hpp"

namespace interlin::aligner {
namespace {

/// Numbered words, in pairs enough to fill several batches.
class CountingRecords : public RecordReader {
 public:
  static constexpr std::size_t size = 30000;
  static constexpr std::size_t pairs_per_word = 100;

  bool next(Record& record) override {
    source_ = fmt::format("source{}x and its padding, padding", count_ / pairs_per_word);
    target_ =
        fmt::format("cible{}y et son rembourrage, rembourrage", count_ / pairs_per_word + 500);
    record = record_of(Segment{.text = {source_, target_}});
    return count_++ < size;
  }
  std::string name() const override { return "counting"; }
  std::string place() const override { return fmt::format("pair {}", count_); }

 private:
  std::size_t count_ = 0;
  std::string source_;
  std::string target_;
};

TEST_CASE("a dictionary's counts and examples hold across batches and threads") {
  CountingRecords records;
  const Execution execution{.threads = 3};
  BitextStream stream(records, {}, execution);
  const StoredBitext bitext(stream, Keep::records);
  REQUIRE(bitext.corpus().batch_count() > 1);
  const Model model = train_model(bitext.corpus(), {}, execution);
  LinkedCorpus corpus(bitext, model, {}, execution);
  const std::vector<Entry> entries =
      build_dictionary(corpus, {.words = {"source0x", "source299x"}}, Progress::silent());
  REQUIRE(entries.size() == 2);
  for (const Entry& entry : entries) {
    CHECK(entry.count == CountingRecords::pairs_per_word);
    CHECK(entry.source_example.starts_with(entry.source));
    CHECK(entry.target_example.starts_with(entry.target));
  }
}

}  // namespace
}  // namespace interlin::aligner
