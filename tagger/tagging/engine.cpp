#include "tagger/tagging/engine.hpp"

#include <algorithm>
#include <optional>
#include <ranges>
#include <utility>

#include "tagger/core/segmented.hpp"
#include "tagger/core/spelling.hpp"
#include "tagger/model/hmm_decoder.hpp"
#include "tagger/model/reweighting.hpp"
#include "tagger/morphology/analyser.hpp"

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
    const bool reweights = model_.reweighting.is_trained();
    if (reweights) reweighting_.assign(decoder_.padded_words(), posteriors);
    tags_.clear();
    for (std::size_t step = 0; step < posteriors.size(); ++step) {
      const Candidate best = reweights ? reweigh(step) : heaviest(posteriors[step]);
      sentence.words[step].tag = model_.inventory.tags[best.label];
      sentence.words[step].probability = std::min(best.weight, 1.0F);
      tags_.push_back(best.label);
    }
    if (model_.morphology.bundles.size() > 0) analyser_.analyse(sentence.words, tags_);
  }

 private:
  Candidate reweigh(std::size_t step) {
    learn::Choice& choice = reweighting_.choice(step);
    if (choice.candidates.size() > 1) {
      model_.reweighting.score(choice.features, choice.candidates);
      for (Candidate& candidate : choice.candidates) candidate.weight *= calibration;
      softmax(choice.candidates);
    }
    return heaviest(choice.candidates);
  }

  const Model& model_;
  HmmDecoder decoder_;
  Reweighting reweighting_;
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
