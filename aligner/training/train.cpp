#include "aligner/training/train.hpp"

#include <utility>

#include <fmt/core.h>

#include "aligner/knob.hpp"
#include "aligner/training/checkpoint.hpp"
#include "aligner/training/leanings.hpp"
#include "aligner/training/letter_matches.hpp"
#include "aligner/training/pass.hpp"
#include "aligner/training/seeds.hpp"
#include "interlin/hmm/em.hpp"

namespace interlin::aligner {
namespace {

/// One pass of a schedule.
struct Step {
  Counting counting;
  bool jumps;
  bool on_sample;
};

/// More passes than these let rare words harden into their first guesses. A large corpus needs
/// just one over all of it: by then its frequent words, learned from the sample, place the rest.
std::vector<Step> schedule_for(Variant variant, const Corpus& corpus, bool continued) {
  std::vector<Step> steps;
  const auto add = [&](std::size_t passes, const Step& step) { steps.insert(steps.end(), passes, step); };
  if (variant != Variant::best) {
    const bool jumps = variant == Variant::vogel;
    add(continued && jumps ? 0 : 5, {Counting::separate, false, false});
    add(jumps ? 4 : 0, {Counting::separate, true, false});
    return steps;
  }
  if (!continued) {
    add(1, {Counting::mean, false, true});
    add(KNOB(ibm, 2), {Counting::product, false, true});
  }
  add(KNOB(hmm, 2), {Counting::product, true, true});
  add(corpus.sample().is_whole() ? 1 : KNOB(full, 1), {Counting::product, true, corpus.sample().is_whole()});
  return steps;
}

/// Takes a model that knows the corpus's words through its schedule.
class Trainer {
 public:
  Trainer(const Corpus& corpus, const TrainingOptions& options, const Execution& execution)
      : corpus_(corpus), options_(options), execution_(execution) {
    if (corpus.pair_count() == 0) {
      throw Error("the corpus is empty: it has no pair with words on both sides");
    }
    execution_.threads = corpus.memory().threads_that_fit(execution.threads, corpus.most_cells());
  }

  Model run(Model model) {
    const bool continued = model.words.source.size() > 0;
    const Checkpoint checkpoint(options_.checkpoint, identify_run(model, corpus_, options_));
    prepare(model, continued);
    const std::vector<Step> steps = schedule_for(model.variant, corpus_, continued);

    std::size_t done = checkpoint.restore(model);
    if (done > 0) note(fmt::format("Resuming after pass {} of {}.", done, steps.size()));
    if (done > 0 || continued) model.estimate(execution_);
    for (; done < steps.size(); ++done) {
      if (done > 0 && steps[done].jumps && !steps[done - 1].jumps && model.is_refined()) {
        model.spelling = Spelling(learn_letter_matches(model.counts, model.words));
        model.estimate(execution_);
      }
      run_pass(model, steps[done], fmt::format("Pass {} of {}", done + 1, steps.size()));
      if (execution_.cluster->leads()) checkpoint.save(model, done + 1);
    }
    if (overflowed_) note("Memory was short, so the model leaves out its rarest words or pairs.");
    return model;
  }

 private:
  void prepare(Model& model, bool continued) {
    for (const Side side : both_sides) {
      model.words[side].add(corpus_.census(side), model.text);
      if (!continued) find_leaning_words(sample_, side, model.words[side]);
      model.jumps[side] = JumpTable(model.counts.by_class.moves[side], model.is_refined());
      overflowed_ = overflowed_ || corpus_.census(side).overflowed();
    }
    add_seeds(options_.seeds, model, corpus_.memory());
    prior_ = model.counts;
  }

  void run_pass(Model& model, const Step& step, const std::string& name) {
    Pass pass(model, corpus_,
              {step.counting, step.jumps, step.on_sample ? &sample_ : nullptr, &prior_}, execution_);
    hmm::run_em(pass, {.iterations = 1, .name = name}, execution_);
    overflowed_ = overflowed_ || pass.overflowed();
  }

  void note(std::string_view line) const { execution_.progress->note(line); }

  const Corpus& corpus_;
  const TrainingOptions& options_;
  Execution execution_;
  std::vector<PairBatch> sample_ = corpus_.sample().batches();
  /// An earlier model's counts and the seeds', which every pass adds to its own.
  Counts prior_;
  bool overflowed_ = false;
};

}  // namespace

Model train(const Corpus& corpus, const TrainingOptions& options, const Execution& execution) {
  Model model;
  model.variant = options.variant;
  model.text = corpus.settings();
  return Trainer(corpus, options, execution).run(std::move(model));
}

Model continue_training(Model earlier, const Corpus& corpus, const TrainingOptions& options,
                        const Execution& execution) {
  earlier.lexicon = {};
  return Trainer(corpus, options, execution).run(std::move(earlier));
}

}  // namespace interlin::aligner
