#include "tagger/tagging/engine.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>
#include <utility>

#include "interlin/segment/token_splitter.hpp"
#include "interlin/text/strings.hpp"
#include "tagger/formats/running_text.hpp"
#include "tagger/model/hmm_decoder.hpp"
#include "tagger/model/reweighting.hpp"
#include "tagger/model/spelling.hpp"
#include "tagger/morphology/morphology.hpp"

namespace interlin::tagger {
namespace {

/// Training with a margin exaggerates scores. This brings probabilities back near the share of
/// tags that are right.
constexpr float calibration = 0.6F;

/// The word that stands for a token: the first with the `tag` that the token keeps, or else its
/// first content word, or else its first.
Word& head_of(std::span<Word> words, std::string_view tag) {
  auto found = std::ranges::find(words, tag, &Word::tag);
  if (found == words.end()) {
    found = std::ranges::find_if(words, [](const Word& word) {
      return text::is_among(word.tag, "NOUN PROPN VERB ADJ NUM");
    });
  }
  return found != words.end() ? *found : words.front();
}

}  // namespace

/// All passes over a sentence, with the caches and buffers of one thread.
class Engine::Worker {
 public:
  explicit Worker(const Model& model)
      : model_(model),
        decoder_(model.inventory, model.hmm),
        analyser_(model.morphology, model.inventory.words),
        opinions_(model.inventory.tags.size(), model.morphology.bundles),
        splitter_(model.conventions) {}

  void cut(std::span<const segment::Passage> passages, std::vector<Sentence>& sentences) {
    if (!segmenter_) segmenter_.emplace(model_.conventions, model_.inventory.limits.forms());
    sentences.clear();
    cut_passages(passages, *segmenter_, sentences);
  }

  void tag(std::span<Sentence> sentences, GivenTags given, Columns columns,
           SharedEncoder* encoder) {
    given_ = given;
    columns_ = columns;
    if (encoder == nullptr || !model_.encoder) {
      opinions_.clear();
      for (Sentence& sentence : sentences) tag(sentence);
      return;
    }
    std::vector<Sentence*> order;
    for (Sentence& sentence : sentences) {
      if (!sentence.words.empty()) order.push_back(&sentence);
    }
    const auto length = [](const Sentence* each) { return each->words.size(); };
    for (const std::span<Sentence* const> batch : encoder_batches(order, length)) {
      const auto answers = encoder->encode(forms_of(batch), model_.encoder->probe.width());
      for (std::size_t index = 0; index < batch.size(); ++index) {
        opinions_.assign(*model_.encoder, answers[index]);
        tag(*batch[index]);
      }
    }
  }

 private:
  /// The forms that will be tagged, so a contraction gives those of its words.
  std::vector<std::vector<std::string>> forms_of(std::span<Sentence* const> sentences) {
    std::vector<std::vector<std::string>> forms;
    for (const Sentence* sentence : sentences) {
      const std::vector<Word>& words = needs_splitting(*sentence) ? split_.words : sentence->words;
      std::ranges::transform(words, std::back_inserter(forms.emplace_back()),
                             [](const Word& word) { return canonical(word.form); });
    }
    return forms;
  }

  /// Looks the sentence up. If the answer is yes, `split_` has its words.
  bool needs_splitting(const Sentence& sentence) {
    look_up(sentence);
    return sentence.text.empty() && sentence.multiwords.empty() && split(sentence.words);
  }

  void tag(Sentence& sentence) {
    if (sentence.words.empty()) return;
    if (!needs_splitting(sentence)) {
      tag_words(sentence);
      return;
    }
    look_up(split_);
    tag_words(split_);
    auto token = sentence.words.begin();
    for_each_token(split_, [&](const std::string& /*form*/, std::size_t first, std::size_t count) {
      const bool is_kept = keeps_tag(*token);
      Word& head =
          head_of(std::span(split_.words).subspan(first, count), is_kept ? token->tag : "");
      if (!is_kept) token->tag = std::move(head.tag);
      token->probability = is_kept ? 1 : head.probability;
      if (!model_.morphology.xpos.empty()) token->xpos = std::move(head.xpos);
      if (model_.morphology.bundles.size() > 0) token->features = std::move(head.features);
      if (model_.morphology.has_lemmas()) token->lemma = std::move(head.lemma);
      ++token;
    });
  }

  bool keeps_tag(const Word& word) const { return given_ == GivenTags::kept && word.has_tag(); }

  /// Whether training met the token as one word with the tag that it keeps.
  bool is_one_word(const Word& token) const {
    const auto& [words, tags, limits, emoji_tag] = model_.inventory;
    return keeps_tag(token) &&
           model_.hmm.counts.key_tags[words.keys.find(key_of(token.form))].count(
               tags.find(token.tag)) > 0;
  }

  void look_up(const Sentence& sentence) {
    if (decoder_.look_up(sentence.words | std::views::transform(&Word::form))) may_split_.clear();
  }

  bool may_split(std::string_view token, WordId id) {
    if (id >= may_split_.size()) may_split_.resize(id + 1);
    std::optional<bool>& answer = may_split_[id];
    if (!answer)
      answer = splitter_.may_split(token) && model_.inventory.limits[canonical(token)].empty();
    return *answer;
  }

  /// Whether any of the tokens is several words. If so, `split_` has the words of all.
  bool split(std::span<const Word> tokens) {
    split_ = {};
    const auto form_at = [&](std::size_t index) {
      return index < tokens.size() ? std::string_view(tokens[index].form) : std::string_view();
    };
    std::size_t copied = 0;
    const auto copy_until = [&](std::size_t end) {
      for (; copied < end; ++copied)
        split_.words.push_back({tokens[copied].form, tokens[copied].tag});
    };
    for (std::size_t index = 0; index < tokens.size(); ++index) {
      if (!may_split(form_at(index), decoder_.ids()[index]) || is_one_word(tokens[index])) continue;
      auto forms = splitter_.words_of(form_at(index - 1), form_at(index), form_at(index + 1));
      if (forms.empty()) continue;
      copy_until(index);
      split_.multiwords.push_back({tokens[copied++].form, split_.words.size(), forms.size()});
      for (std::string& form : forms) split_.words.push_back({std::move(form)});
    }
    if (copied > 0) copy_until(tokens.size());
    return copied > 0;
  }

  /// Tells the decoder of the tags that are not in question.
  void settle(const Sentence& sentence) {
    tags_.assign(sentence.words.size(), edge);
    model_.clitics.settle(sentence, tags_);
    for (std::size_t index = 0; index < tags_.size(); ++index) {
      const Word& word = sentence.words[index];
      Label tag = tags_[index];
      if (tag != edge && !model_.inventory.limits[canonical(word.form)].empty()) tag = edge;
      if (keeps_tag(word)) tag = model_.inventory.tags.find(word.tag);
      if (tag != edge && tag != no_word) decoder_.settle(index, word.form, tag);
    }
  }

  /// For the sentence that was looked up last.
  void tag_words(Sentence& sentence) {
    if (given_ == GivenTags::kept || !sentence.multiwords.empty()) settle(sentence);
    decoder_.build_trellis();
    const Lattice& posteriors = decoder_.posteriors();
    reweighting_.assign(decoder_.padded_words(), posteriors);
    const auto doubtful =
        model_.reweighting.is_trained() ? reweighting_.doubtful() : std::span<const std::size_t>();
    // All are posed before any is scored, so that the weights arrive from memory meanwhile.
    kernels::grow_to(choices_, doubtful.size());
    for (std::size_t index = 0; index < doubtful.size(); ++index) {
      classifier::Choice& choice = choices_[index];
      reweighting_.pose(doubtful[index], choice);
      model_.reweighting.prefetch(choice.features, choice.candidates);
    }
    tags_.resize(posteriors.size());
    const auto give = [&](std::size_t step, Candidate best) {
      tags_[step] = best.label;
      sentence.words[step].probability = std::min(best.weight, 1.0F);
    };
    for (std::size_t step = 0; step < tags_.size(); ++step) give(step, reweighting_.guess(step));
    for (std::size_t index = 0; index < doubtful.size(); ++index)
      give(doubtful[index], reweigh(choices_[index]));
    for (std::size_t step = 0; step < tags_.size() && !opinions_.empty(); ++step)
      give(step, heed_encoder(step, posteriors[step], doubtful));
    for (std::size_t step = 0; step < tags_.size(); ++step) {
      Word& word = sentence.words[step];
      if (keeps_tag(word)) {
        word.probability = 1;
      } else {
        word.tag = model_.inventory.tags[tags_[step]];
      }
    }
    if (columns_ != Columns::tag && model_.morphology.bundles.size() > 0)
      analyser_.analyse(sentence.words, tags_, opinions_, columns_ == Columns::all);
  }

  /// After the `doubtful` words have been reweighed.
  Candidate heed_encoder(std::size_t step, std::span<const Candidate> posteriors,
                         std::span<const std::size_t> doubtful) {
    std::vector<Candidate> candidates(posteriors.begin(), posteriors.end());
    if (const auto found = std::ranges::lower_bound(doubtful, step);
        found != doubtful.end() && *found == step) {
      candidates = choices_[found - doubtful.begin()].candidates;
    }
    if (const auto opinion = opinions_[step])
      opinion->reweigh_tags(candidates, decoder_.padded_words()[step + padding].is_limited);
    return heaviest(candidates);
  }

  Candidate reweigh(classifier::Choice& choice) const {
    model_.reweighting.score(choice.features, choice.candidates);
    for (Candidate& candidate : choice.candidates) candidate.weight *= calibration;
    softmax(choice.candidates);
    return heaviest(choice.candidates);
  }

  const Model& model_;
  GivenTags given_ = GivenTags::replaced;
  Columns columns_ = Columns::all;
  HmmDecoder decoder_;
  Reweighting reweighting_;
  std::vector<classifier::Choice> choices_;
  std::vector<Label> tags_;
  Analyser analyser_;
  Opinions opinions_;
  segment::TokenSplitter splitter_;
  /// By the decoder's ids.
  std::vector<std::optional<bool>> may_split_;
  Sentence split_;
  std::optional<segment::Segmenter> segmenter_;
};

Engine::Engine(Model model, std::shared_ptr<SharedEncoder> encoder)
    : model_(std::move(model)), encoder_(std::move(encoder)) {}
Engine::~Engine() = default;

bool Engine::knows(std::string_view word) const {
  return model_.inventory.words.forms.find(canonical(word)) != no_word;
}

void Engine::cut(std::span<const segment::Passage> passages,
                 std::vector<Sentence>& sentences) const {
  std::unique_ptr<Worker> worker = borrow();
  worker->cut(passages, sentences);
  give_back(std::move(worker));
}

void Engine::tag(std::span<Sentence> sentences, GivenTags given, Columns columns) const {
  std::unique_ptr<Worker> worker = borrow();
  worker->tag(sentences, given, columns, encoder_.get());
  give_back(std::move(worker));
}

std::unique_ptr<Engine::Worker> Engine::borrow() const {
  const std::scoped_lock lock(mutex_);
  if (idle_.empty()) return std::make_unique<Worker>(model_);
  std::unique_ptr<Worker> worker = std::move(idle_.back());
  idle_.pop_back();
  return worker;
}

void Engine::give_back(std::unique_ptr<Worker> worker) const {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(worker));
}

}  // namespace interlin::tagger
