#include "tagger/tagging/engine.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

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

}  // namespace

/// All passes over a sentence, with the caches and buffers of one thread.
class Engine::Worker {
 public:
  explicit Worker(const Model& model)
      : model_(model),
        decoder_(model.inventory, model.hmm),
        analyser_(model.morphology, model.inventory.words) {}

  void cut(std::span<const segment::Passage> passages, std::vector<Sentence>& sentences) {
    if (!segmenter_) segmenter_.emplace(model_.conventions);
    sentences.clear();
    cut_passages(passages, *segmenter_, sentences);
  }

  void tag(Sentence& sentence) {
    if (sentence.words.empty()) return;
    decoder_.assign(sentence.words | std::views::transform(&Word::form));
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
    for (std::size_t step = 0; step < tags_.size(); ++step)
      sentence.words[step].tag = model_.inventory.tags[tags_[step]];
    if (model_.morphology.bundles.size() > 0) analyser_.analyse(sentence.words, tags_);
  }

 private:
  Candidate reweigh(classifier::Choice& choice) const {
    model_.reweighting.score(choice.features, choice.candidates);
    for (Candidate& candidate : choice.candidates) candidate.weight *= calibration;
    softmax(choice.candidates);
    return heaviest(choice.candidates);
  }

  const Model& model_;
  HmmDecoder decoder_;
  Reweighting reweighting_;
  std::vector<classifier::Choice> choices_;
  std::vector<Label> tags_;
  Analyser analyser_;
  std::optional<segment::Segmenter> segmenter_;
};

Engine::Engine(Model model) : model_(std::move(model)) {}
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

void Engine::tag(std::span<Sentence> sentences) const {
  std::unique_ptr<Worker> worker = borrow();
  for (Sentence& sentence : sentences) worker->tag(sentence);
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
