#include "aligner/training/train.hpp"

#include <fmt/core.h>

#include "aligner/knob.hpp"
#include "aligner/training/checkpoint.hpp"
#include "aligner/training/leanings.hpp"
#include "aligner/training/letter_matches.hpp"
#include "aligner/training/pass.hpp"
#include "interlin/hmm/em.hpp"

namespace interlin::aligner {

Model train(const Corpus& corpus, const TrainingOptions& options, const Execution& execution) {
  if (corpus.pair_count() == 0) throw Error("the corpus has no pair with words on both sides");
  Model model;
  model.variant = options.variant;
  model.text = corpus.settings();
  const std::vector<PairBatch> sample = corpus.sample().batches();
  for (const Side side : both_sides) {
    model.words[side].add(corpus.census(side), model.text);
    find_leaning_words(sample, side, model.words[side]);
    model.jumps[side] = JumpTable({}, model.is_refined());
  }
  const auto run = [&](const PassOptions& pass_options, std::size_t passes) {
    Pass pass(model, corpus, pass_options, execution);
    hmm::run_em(pass, {.iterations = passes}, execution);
  };
  if (!model.is_refined()) {
    run({Counting::separate, false}, 5);
    if (model.has_jumps()) run({Counting::separate, true}, 4);
    return model;
  }
  run({Counting::mean, false, &sample}, 1);
  run({Counting::product, false, &sample}, KNOB(ibm, 2));
  model.spelling = Spelling(learn_letter_matches(model.counts, model.words));
  model.estimate(execution);
  if (corpus.sample().is_whole()) {
    run({Counting::product, true, &sample}, KNOB(hmm, 3));
    if (KNOB(again, 0)) {
      model.spelling = Spelling(learn_letter_matches(model.counts, model.words));
      model.estimate(execution);
      run({Counting::product, true, &sample}, KNOB(again, 0));
    }
  } else {
    run({Counting::product, true, &sample}, KNOB(shmm, 2));
    run({Counting::product, true}, KNOB(full, 2));
  }
  return model;
}

Model continue_training(Model earlier, const Corpus&, const TrainingOptions&, const Execution&) {
  return earlier;
}

}  // namespace interlin::aligner
