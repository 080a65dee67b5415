#include "tagger/projection/project_files.hpp"

#include <algorithm>
#include <vector>

#include "interlin/io/link_reader.hpp"
#include "interlin/run/parallel.hpp"
#include "interlin/text/breaker.hpp"
#include "tagger/formats/writers.hpp"
#include "tagger/projection/projection.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t batch_pairs = 128;

struct Batch {
  std::vector<Sentence> sources;
  std::vector<std::vector<std::string>> targets;
  std::vector<std::vector<io::IndexPair>> links;
};

/// A bitext and its links, line by line.
class LinkedPairs {
 public:
  LinkedPairs(std::span<const std::string> bitext, const std::string& links,
              const io::PairOptions& options)
      : pairs_(bitext, options), links_(links) {}

  bool next(Batch& batch) {
    batch = {};
    while (batch.sources.size() < batch_pairs && add_pair(batch)) {
    }
    return !batch.sources.empty();
  }

 private:
  bool add_pair(Batch& batch) {
    io::LinePair pair;
    const bool has_pair = pairs_.next(pair);
    const bool has_links = links_.next(line_);
    if (has_pair && !has_links) io::fail_unequal_lengths(links_.lines(), pairs_.source_lines());
    if (has_links && !has_pair) io::fail_unequal_lengths(pairs_.source_lines(), links_.lines());
    if (!has_pair) return false;

    // Links from `align --tokenize` come with the tokens that they count.
    const auto [source, target] = line_.tokens.value_or(pair);
    Sentence& sentence = batch.sources.emplace_back();
    text::split_at_blanks(source, tokens_);
    for (const std::string_view token : tokens_) sentence.words.push_back({std::string(token)});
    text::split_at_blanks(target, tokens_);
    links_.require_within(line_, sentence.words.size(), tokens_.size());
    batch.targets.emplace_back(tokens_.begin(), tokens_.end());
    batch.links.push_back(line_.links);
    return true;
  }

  io::PairReader pairs_;
  io::LinkReader links_;
  io::LinkLine line_;
  std::vector<std::string_view> tokens_;
};

}  // namespace

ProjectedTotals project_files(const Tagger& tagger, std::span<const std::string> bitext,
                              const std::string& links, const io::PairOptions& options,
                              io::OutputFile& output, const Execution& execution) {
  LinkedPairs pairs(bitext, links, options);
  Projection projection(tagger);
  execution.progress->begin("Tagging the source side", 0);
  run_pipeline<Batch>(
      execution.threads, [&](Batch& batch) { return pairs.next(batch); },
      [&](Batch& batch) { tagger.tag(batch.sources); },
      [&](const Batch& batch) {
        for (std::size_t index = 0; index < batch.sources.size(); ++index) {
          projection.add(batch.sources[index], batch.targets[index], batch.links[index]);
        }
        execution.progress->advance(batch.sources.size());
      });

  ProjectedTotals totals;
  SentencePlace place;
  std::string text;
  projection.label([&](const Sentence& sentence) {
    text.clear();
    write_sentence(sentence, Format::conllu, tagger.tagset(), place, text);
    output.write(text);
    ++place.number;
    totals.words += sentence.words.size();
    totals.labelled_words +=
        std::ranges::count_if(sentence.words, [](const Word& word) { return !word.tag.empty(); });
  });
  return totals;
}

}  // namespace interlin::tagger
