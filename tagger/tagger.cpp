#include "tagger/tagger.hpp"

#include <mutex>
#include <ranges>
#include <utility>

#include "interlin/io/output_file.hpp"
#include "interlin/segment/text_cutter.hpp"
#include "tagger/core/segmented.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/model/hmm_decoder.hpp"
#include "tagger/model/model.hpp"
#include "tagger/model/reweighting.hpp"

namespace interlin::tagger {
namespace {

/// Training with a margin exaggerates scores. This brings probabilities back near the share of
/// tags that are right.
constexpr float calibration = 0.6F;

/// Both passes over a sentence, with the caches and buffers of one thread.
class Worker {
 public:
  explicit Worker(const Model& model) : model_(model), decoder_(model.inventory, model.hmm) {}

  void tag(Sentence& sentence) {
    if (sentence.words.empty()) return;
    decoder_.assign(sentence.words | std::views::transform(&Word::form));
    const Lattice& posteriors = decoder_.posteriors();
    const bool reweights = model_.reweighting.is_trained();
    if (reweights) reweighting_.assign(decoder_.padded_words(), posteriors);
    for (std::size_t step = 0; step < posteriors.size(); ++step) {
      const Candidate best = reweights ? reweigh(step) : heaviest(posteriors[step]);
      sentence.words[step].tag = model_.inventory.tags[best.label];
      sentence.words[step].probability = std::min(best.weight, 1.0F);
    }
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
};

}  // namespace

struct Tagger::State {
  explicit State(Model trained) : model(std::move(trained)) {}

  std::unique_ptr<Worker> borrow() {
    const std::scoped_lock lock(mutex);
    if (idle.empty()) return std::make_unique<Worker>(model);
    std::unique_ptr<Worker> worker = std::move(idle.back());
    idle.pop_back();
    return worker;
  }

  void give_back(std::unique_ptr<Worker> worker) {
    const std::scoped_lock lock(mutex);
    idle.push_back(std::move(worker));
  }

  const Model model;
  std::mutex mutex;
  std::vector<std::unique_ptr<Worker>> idle;
};

Tagger::Tagger(Model model) : state_(std::make_shared<State>(std::move(model))) {}

Tagger Tagger::load(const std::string& path) {
  io::ModelReader reader(path, model_format);
  return Tagger(Model::load(reader));
}

Tagger Tagger::load(io::ByteSource& bytes, const std::string& name) {
  io::ModelReader reader(bytes, name, model_format);
  return Tagger(Model::load(reader));
}

void Tagger::save(const std::string& path) const {
  io::OutputFile file(path);
  write([&](std::string_view bytes) { file.write(bytes); });
  file.commit();
}

void Tagger::write(const std::function<void(std::string_view)>& sink) const {
  io::write_model(model_format, [&](io::ModelWriter& writer) { state_->model.save(writer); }, sink);
}

Tagger Tagger::with_lexicon(const Lexicon& lexicon) const {
  Model model = state_->model;
  model.inventory.limits.add(lexicon, model.inventory.tags);
  return Tagger(std::move(model));
}

void Tagger::tag(std::span<Sentence> sentences) const {
  std::unique_ptr<Worker> worker = state_->borrow();
  for (Sentence& sentence : sentences) worker->tag(sentence);
  state_->give_back(std::move(worker));
}

Sentence Tagger::tag_tokens(std::span<const std::string> tokens) const {
  Sentence sentence;
  for (const std::string& token : tokens) sentence.words.push_back({token});
  place_words(sentence);
  tag({&sentence, 1});
  return sentence;
}

std::vector<Sentence> Tagger::tag_text(std::string_view text, bool sentence_per_line) const {
  std::vector<segment::Sentence> cut = segment::cut_text(text, conventions(), sentence_per_line);
  std::vector<Sentence> sentences;
  take_segmented(cut, sentences);
  tag(sentences);
  return sentences;
}

Tagset Tagger::tagset() const { return state_->model.tagset; }
bool Tagger::is_induced() const { return state_->model.is_induced; }
const TagList& Tagger::tags() const { return state_->model.inventory.tags; }
const segment::Conventions& Tagger::conventions() const { return state_->model.conventions; }

bool Tagger::knows(std::string_view word) const {
  return state_->model.inventory.words.forms.find(canonical(word)) != no_word;
}

}  // namespace interlin::tagger
