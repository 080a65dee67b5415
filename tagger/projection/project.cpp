#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/execution/parallel.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/tagger/tagger.hpp"
#include "tagger/formats/writers.hpp"
#include "tagger/model/bundles.hpp"
#include "tagger/projection/projection.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t batch_pairs = 128;

struct ProjectedBatch {
  std::vector<LinkedPair> pairs;
  std::vector<Sentence> sources;
  /// The number of the first pair, from 1.
  std::size_t first_number = 1;
};

bool is_token(const std::string& token) { return !token.empty() && fits_a_column(token); }

void require_sound(const LinkedPair& pair, std::size_t number) {
  if (!std::ranges::all_of(pair.source, is_token) || !std::ranges::all_of(pair.target, is_token)) {
    throw Error(fmt::format(
        "pair {}: a token is empty, is not UTF-8, or holds a tab or a line end; repair it",
        number));
  }
  for (const auto [source, target] : pair.links) {
    if (source < pair.source.size() && target < pair.target.size()) continue;
    throw Error(
        fmt::format("pair {}: the link {}-{} lies outside its {} and {} tokens; count them from 0",
                    number, source, target, pair.source.size(), pair.target.size()));
  }
}

void tag_sources(const Engine& engine, ProjectedBatch& batch) {
  batch.sources.clear();
  for (LinkedPair& pair : batch.pairs) {
    require_sound(pair, batch.first_number + batch.sources.size());
    // Their order decides between equal suggestions, and their number weighs them.
    std::ranges::sort(pair.links);
    pair.links.erase(std::ranges::unique(pair.links).begin(), pair.links.end());
    std::vector<Word>& words = batch.sources.emplace_back().words;
    words.reserve(pair.source.size());
    for (std::string& token : pair.source) words.push_back({std::move(token)});
  }
  engine.tag(batch.sources, GivenTags::replaced, Columns::tag);
}

Projection collect_votes(const Engine& engine, const NextLinkedPair& next_pair,
                         const Execution& execution) {
  Projection projection(engine);
  std::size_t count = 0;
  bool has_more = true;
  const auto read = [&](ProjectedBatch& batch) {
    batch.pairs.clear();
    batch.first_number = count + 1;
    while (has_more && batch.pairs.size() < batch_pairs) {
      LinkedPair pair;
      has_more = next_pair(pair);
      if (has_more) batch.pairs.push_back(std::move(pair));
    }
    count += batch.pairs.size();
    return !batch.pairs.empty();
  };
  execution.progress->begin("Tagging the source side", 0);
  run_pipeline<ProjectedBatch>(
      execution.threads, read, [&](ProjectedBatch& batch) { tag_sources(engine, batch); },
      [&](const ProjectedBatch& batch) {
        for (std::size_t index = 0; index < batch.pairs.size(); ++index) {
          projection.add(batch.sources[index], batch.pairs[index].target, batch.pairs[index].links);
        }
        execution.progress->advance(batch.pairs.size());
      });
  return projection;
}

}  // namespace

ProjectedTotals Tagger::project(const NextLinkedPair& next_pair, const std::string& output_path,
                                const Execution& execution) const {
  io::require_extension(output_path, {"conllu"}, "projected tags", "name a .conllu file");
  io::OutputFile output(output_path, inputs());
  ProjectedTotals totals;
  Numbering numbering;
  collect_votes(*engine_, next_pair, execution).label([&](const Sentence& sentence) {
    Draft draft;
    draft.add(sentence, {Format::conllu, tagset()});
    if (sentence.words.empty()) numbering.skip();
    output.write(numbering.finish(draft));
    totals.words += sentence.words.size();
    totals.labelled_words +=
        std::ranges::count_if(sentence.words, [](const Word& word) { return !word.tag.empty(); });
  });
  output.commit();
  execution.progress->note(
      fmt::format("Labelled {} of {} words", totals.labelled_words, totals.words));
  return totals;
}

}  // namespace interlin::tagger
