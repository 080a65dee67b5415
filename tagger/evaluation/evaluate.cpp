#include "tagger/evaluation/evaluate.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/tagger/tagger.hpp"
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

void Evaluation::add(const Sentence& gold) {
  pending_.push_back({gold.words, gold.multiwords, gold.text});
  if (pending_.size() == batch_sentences) tag_pending();
}

void Evaluation::tag_pending() {
  std::vector<Sentence> tagged = pending_;
  engine_.tag(tagged);
  for (std::size_t index = 0; index < tagged.size(); ++index)
    compare(pending_[index], tagged[index]);
  pending_.clear();
}

void Evaluation::compare(const Sentence& gold, const Sentence& tagged) {
  for (std::size_t index = 0; index < gold.words.size(); ++index) {
    const Word& word = gold.words[index];
    if (!word.has_tag()) continue;
    WordCounts& counts = counts_[tagged.words[index].tag][word.tag];
    ++counts.all;
    if (!engine_.knows(word.form)) ++counts.unknown;
    for (const auto& [column, is_right] :
         {std::pair(&features_, same_features(word, tagged.words[index])),
          std::pair(&lemmas_, same_lemma(word, tagged.words[index]))}) {
      ++column->total;
      column->right += is_right ? 1 : 0;
    }
    if (!word.xpos.empty()) {
      ++xpos_.total;
      xpos_.right += word.xpos == tagged.words[index].xpos ? 1 : 0;
    }
    gold_has_features_ = gold_has_features_ || !word.features.empty();
    gold_has_lemmas_ = gold_has_lemmas_ || !word.lemma.empty();
  }
}

std::string Evaluation::meaning_of(const std::string& given) const {
  if (!engine_.model().is_induced) return given;
  return std::ranges::max_element(counts_.at(given), {},
                                  [](const auto& gold) { return gold.second.all; })
      ->first;
}

Scores Evaluation::scores() {
  tag_pending();
  Scores scores;
  scores.is_many_to_one = engine_.model().is_induced;
  if (gold_has_features_ && engine_.model().morphology.has_features()) scores.features = features_;
  if (gold_has_lemmas_ && engine_.model().morphology.has_lemmas()) scores.lemmas = lemmas_;
  if (!engine_.model().morphology.xpos.empty()) scores.xpos = xpos_;
  std::map<std::string, Scores::Tag> tags;
  std::map<std::pair<std::string, std::string>, std::size_t> confusions;
  for (const auto& [given, by_gold] : counts_) {
    const std::string meant = meaning_of(given);
    for (const auto& [gold, counts] : by_gold) {
      const auto count = [is_right = gold == meant](Accuracy& accuracy, std::size_t words) {
        accuracy.total += words;
        accuracy.right += is_right ? words : 0;
      };
      count(scores.overall, counts.all);
      count(scores.unknown_words, counts.unknown);
      count(tags[meant].precision, counts.all);
      count(tags[gold].recall, counts.all);
      if (gold != meant) confusions[{gold, meant}] += counts.all;
    }
  }
  for (const auto& [name, tag] : tags) scores.tags.push_back({name, tag.precision, tag.recall});
  for (const auto& [pair, count] : confusions) {
    scores.confusions.push_back({pair.first, pair.second, count});
  }
  std::ranges::stable_sort(scores.tags, std::greater{},
                           [](const Scores::Tag& tag) { return tag.recall.total; });
  std::ranges::stable_sort(scores.confusions, std::greater{}, &Scores::Confusion::count);
  return scores;
}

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
  const auto gold_has = [&](std::string Word::* column) {
    return std::ranges::any_of(expected, [&](const Sentence& sentence) {
      return !std::ranges::all_of(sentence.words, &std::string::empty, column);
    });
  };
  if (!has_features() || !gold_has(&Word::features)) scores.features = {};
  if (!has_lemmas() || !gold_has(&Word::lemma)) scores.lemmas = {};
  return scores;
}

}  // namespace interlin::tagger
