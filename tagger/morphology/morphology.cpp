#include "tagger/morphology/morphology.hpp"

#include <algorithm>
#include <utility>

#include "tagger/model/spelling.hpp"
#include "tagger/morphology/bundle_chain.hpp"

namespace interlin::tagger {

void Morphology::save(io::ModelWriter& writer) const {
  bundles.save(writer);
  if (bundles.size() == 0) return;
  lemmatiser.save(writer);
  writer.write(analyses.all());
  guesser.save(writer);
  chain.save_packed(writer);
  xpos.save(writer);
}

Morphology Morphology::load(io::ModelReader& reader, const Inventory& inventory) {
  Morphology loaded;
  loaded.bundles = Bundles::load(reader, inventory.tags);
  if (loaded.bundles.size() == 0) return loaded;
  loaded.lemmatiser = Lemmatiser::load(reader);
  std::vector<Analysis> all;
  reader.read(all);
  const auto is_sound = [&](const Analysis& each) {
    return each.form < inventory.words.forms.size() && each.bundle < loaded.bundles.size() &&
           (each.lemma == no_word || each.lemma < loaded.lemmatiser.lemma_count());
  };
  reader.require(std::ranges::all_of(all, is_sound), "an analysis is out of range");
  loaded.analyses = Analyses(std::move(all), inventory.words);
  loaded.guesser = BundleGuesser::load(reader, loaded.bundles);
  loaded.chain = classifier::Weights::load_packed(reader, BundleChain::outcomes_of(loaded.bundles));
  if (reader.version() >= 3) loaded.xpos = XposModel::load(reader, loaded.bundles);
  loaded.lemmatiser.index({inventory.words, loaded.bundles, loaded.analyses});
  return loaded;
}

Analyser::Analyser(const Morphology& morphology, const WordList& words)
    : morphology_(morphology),
      evidence_{words, morphology.bundles, morphology.analyses},
      cache_(morphology.guesser, evidence_),
      chain_(morphology.bundles, morphology.chain) {}

void Analyser::analyse(std::span<Word> words, std::span<const Label> tags, Opinions& opinions,
                       bool wants_xpos) {
  cache_.begin();
  // Each spare slot leaves a lemma behind.
  if (cache_.size() == 0 || lemmas_.size() > 2 * cache_.size()) {
    lemma_ids_.clear();
    lemmas_ = {};
    xpos_rows_.clear();
    xpos_candidates_.clear();
  }
  firsts_.clear();
  for (std::size_t index = 0; index < words.size(); ++index) {
    firsts_.push_back(cache_.add(words[index].form, tags[index]));
  }
  const Lattice& candidates = candidates_after(opinions);
  chain_.assign(cache_.tokens(), candidates);
  chain_.decode(best_);

  lemma_ids_.resize(cache_.size() + 1, no_word);
  xpos_rows_.resize(cache_.size() + 1, no_word);
  for (std::size_t index = 0; index < words.size(); ++index) {
    Word& word = words[index];
    const Bundle bundle = candidates[index][best_[index]].label;
    const std::size_t slot =
        opinions.empty() ? firsts_[index] + best_[index] : slot_of(index, bundle);
    word.features = morphology_.bundles.features(bundle);
    if (wants_xpos && !morphology_.xpos.empty()) give_xpos(word, index, bundle, xpos_rows_[slot]);
    if (!morphology_.has_lemmas()) continue;
    WordId& lemma = lemma_ids_[slot];
    if (lemma == no_word) {
      lemma = lemmas_.size();
      lemmas_.push_back(morphology_.lemmatiser.lemma_of(
          evidence_, SpelledWord(word.form, evidence_.words), bundle));
    }
    word.lemma = lemmas_[lemma];
  }
  lemma_ids_.pop_back();
  xpos_rows_.pop_back();
}

const Lattice& Analyser::candidates_after(Opinions& opinions) {
  if (opinions.empty()) return cache_.candidates();
  reweighed_.clear();
  for (std::size_t step = 0; step < cache_.candidates().size(); ++step) {
    const std::span<const Candidate> guessed = cache_.candidates()[step];
    choice_.candidates.assign(guessed.begin(), guessed.end());
    if (const auto opinion = opinions[step]) opinion->reweigh_bundles(choice_.candidates);
    reweighed_.add_row(choice_.candidates);
  }
  return reweighed_;
}

std::size_t Analyser::slot_of(std::size_t step, Bundle bundle) {
  const std::span<const Candidate> guessed = cache_.candidates()[step];
  const auto found = std::ranges::find(guessed, bundle, &Candidate::label);
  if (found != guessed.end()) return firsts_[step] + (found - guessed.begin());
  lemma_ids_.back() = no_word;
  xpos_rows_.back() = no_word;
  return cache_.size();
}

void Analyser::give_xpos(Word& word, std::size_t step, Bundle bundle, WordId& row) {
  const XposModel& model = morphology_.xpos;
  if (row == no_word) {
    row = xpos_candidates_.size();
    model.find_candidates(morphology_.bundles, evidence_.words.keys.find(key_of(word.form)), bundle,
                          choice_.candidates);
    xpos_candidates_.add_row(choice_.candidates);
  }
  const std::span<const Candidate> open = xpos_candidates_[row];
  if (open.size() < 2) {
    word.xpos = open.empty() ? "" : model.name(open.front().label);
    return;
  }
  choice_.candidates.assign(open.begin(), open.end());
  word.xpos = model.name(model.choose(cache_.tokens(), step, word.form, bundle, choice_));
}

}  // namespace interlin::tagger
