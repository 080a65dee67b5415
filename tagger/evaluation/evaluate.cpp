#include <algorithm>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/tagger/tagger.hpp"
#include "tagger/evaluation/evaluation.hpp"
#include "tagger/evaluation/text_evaluation.hpp"
#include "tagger/formats/sources.hpp"

namespace interlin::tagger {
namespace {

/// Gold tags of which the model has none are probably words, or of another tag set.
void require_shared_tags(const Scores& scores, const TagList& tags, std::span<const Source> gold) {
  const auto is_shared = [&](const Scores::Tag& tag) {
    return tag.recall.total > 0 && tags.find(tag.name) != no_word;
  };
  if (std::ranges::any_of(scores.tags, is_shared)) return;
  const auto* path = std::get_if<std::string>(&gold.front());
  throw Error(fmt::format(
      "{}: the model has none of its tags, such as '{}'; check the order of the columns, and {}",
      path != nullptr ? io::input_name(*path) : "the gold text", scores.tags.front().name,
      setting("tagset")));
}

}  // namespace

Scores Tagger::evaluate(const std::vector<Source>& gold, const EvaluationOptions& options,
                        const Execution& execution) const {
  require_readable(options.input);
  const Tagset column = options.tagset.value_or(is_induced() ? Tagset::upos : tagset());
  Evaluation evaluation(*engine_);
  execution.progress->begin("Evaluating", 0);
  for (const Source& source : gold) {
    for_each_tagged(source, options.input, column, [&](const Sentence& sentence) {
      evaluation.add(sentence);
      execution.progress->advance(1);
    });
  }
  Scores scores = evaluation.scores();
  if (scores.overall.total == 0) throw Error("no word has a gold tag; give tagged text");
  if (!is_induced()) require_shared_tags(scores, engine_->tags(), gold);
  return scores;
}

TextScores Tagger::evaluate_from_text(const std::vector<Source>& gold,
                                      const EvaluationOptions& options,
                                      const Execution& execution) const {
  require_readable(options.input);
  std::vector<Sentence> expected;
  for (const Source& source : gold) {
    const std::size_t first = expected.size();
    for_each_tagged(source, options.input,
                    options.tagset.value_or(is_induced() ? Tagset::upos : tagset()),
                    [&](const Sentence& sentence) {
                      if (!sentence.words.empty()) expected.push_back(sentence);
                    });
    if (std::holds_alternative<std::string>(source)) expected[first].starts_paragraph = true;
  }
  if (expected.empty()) throw Error("no word has a gold tag; give tagged text");
  TextScores scores = compare(expected, tag_text(running_text(expected), {}, execution));
  if (is_induced()) scores.tags = {};
  if (!has_features()) scores.features = {};
  if (!has_lemmas()) scores.lemmas = {};
  return scores;
}

}  // namespace interlin::tagger
