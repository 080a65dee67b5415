#include "aligner/words/training/train.hpp"

#include <span>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "aligner/corpus/memory_plan.hpp"
#include "aligner/words/encoding/encode_pairs.hpp"
#include "aligner/words/model/model.hpp"
#include "aligner/words/training/calibrate_scores.hpp"
#include "aligner/words/training/checkpoint.hpp"
#include "aligner/words/training/conventions.hpp"
#include "aligner/words/training/letter_matches.hpp"
#include "aligner/words/training/phrase_habits.hpp"
#include "aligner/words/training/schedule.hpp"
#include "aligner/words/training/total_counts.hpp"
#include "aligner/words/training/training_pass.hpp"
#include "interlin/hmm/em.hpp"

namespace interlin::aligner {
namespace {

constexpr std::uint32_t links_per_seed = 3;

/// Adds known translations to a model's words and counts, as if each had been seen linked a few
/// times: enough to settle a rare word, too little to overrule a frequent one.
void add_seeds(std::span<const BySide<std::string>> seeds, Model& model, const MemoryPlan& memory) {
  BySide<FormCounts> form_counts;
  for (const Side side : both_sides) {
    for (const auto& seed : seeds) form_counts[side].add(seed[side], links_per_seed);
    if (!seeds.empty()) model.words[side].add(form_counts[side], model.text);
  }

  const Counting counting = model.parts().agreement ? Counting::product : Counting::separate;
  BatchCounts counts;
  for (const auto& seed : seeds) {
    BySide<WordId> words;
    for (const Side side : both_sides) {
      words[side] = model.words[side].find(model.text.word_of(seed[side]));
      counts.occurrences[side].push_back({words[side], links_per_seed});
    }
    counts.links.add(
        {LinkTally::entry(words.source, words.target, Directions::both, links_per_seed)});
  }
  // This also gives the counts a place for every word, seeds or not.
  TotalCounts totals(model, memory);
  totals.add(model.counts, counting);
  totals.add(counts);
  model.counts = totals.take();
}

Execution within_memory(Execution execution, const Corpus& corpus) {
  execution.threads = corpus.memory().threads_that_fit(execution.threads, corpus.most_cells());
  return execution;
}

/// Takes a model through its schedule.
class Trainer {
 public:
  Trainer(const Corpus& corpus, const Parts& parts, const TrainingSettings& options,
          const Execution& execution)
      : options_(options),
        execution_(within_memory(execution, corpus)),
        data_{corpus,
              Survey(corpus, parts.agreement ? Repeats::ignored : Repeats::counted, execution_)} {
    if (corpus.selection().count == 0) {
      throw Error("the corpus is empty: it has no pair with words on both sides");
    }
  }

  Model run(Model model) {
    const bool continued = model.words.source.size() > 0;
    const Checkpoint checkpoint(options_.checkpoint, identify_run(model, data_, options_));
    execution_.cluster->require_same(data_.corpus.memory().total, setting("memory"));
    execution_.cluster->require_same(static_cast<std::uint64_t>(model.variant), setting("variant"));
    prepare(model, continued);
    const std::vector<PassKind> steps =
        options_.is_coarse ? coarse_schedule(data_.survey) : schedule_for(model.parts(), continued);

    std::size_t done = checkpoint.restore(model);
    execution_.cluster->require_same(done, "their checkpoint");
    if (done > 0) note(fmt::format("resuming after pass {} of {}", done, steps.size()));
    model.encoder_factors =
        encode_pairs(data_.corpus, data_.survey.sample, options_.encoder, execution_);
    if (done > 0 || continued) model.estimate(execution_);
    for (; done < steps.size(); ++done) {
      if (done > 0 && steps[done].jumps && !steps[done - 1].jumps) turn_to_jumps(model);
      run_pass(model, steps[done], fmt::format("pass {} of {}", done + 1, steps.size()));
      if (execution_.writes_results()) checkpoint.save(model, done + 1);
    }
    if (overflowed_) note("memory was short, so the model leaves out its rarest words or pairs");
    if (options_.calibrates_scores) calibrate_scores(data_.corpus, model, execution_);
    model.corrections.add(options_.corrections, model.text);
    learn_conventions(model);
    return model;
  }

 private:
  void prepare(Model& model, bool continued) {
    for (const Side side : both_sides) {
      model.words[side].add(data_.survey.form_counts[side], model.text);
      if (!continued) find_phrase_habits(data_.survey.sample, side, model.words[side]);
      model.jumps[side] = JumpTable(model.counts.by_class.moves[side], model.parts().jumps);
      overflowed_ = overflowed_ || data_.survey.form_counts[side].overflowed();
    }
    add_seeds(options_.seeds, model, data_.corpus.memory());
    data_.prior = model.counts;
  }

  /// Between IBM Model 1 and the HMM.
  void turn_to_jumps(Model& model) const {
    if (model.parts().lexicon.spelling) {
      model.spelling = Spelling(learn_letter_matches(model.counts, model.words));
      model.estimate(execution_);
    }
    const float monotony = starting_monotony(data_.corpus);
    for (const Side given : both_sides) {
      model.jumps[given] =
          JumpTable(model.counts.by_class.moves[given], model.parts().jumps, monotony);
    }
  }

  void run_pass(Model& model, const PassKind& step, const std::string& name) {
    TrainingPass pass(model, data_, step, execution_);
    hmm::run_em(pass, {.iterations = 1, .name = name}, execution_);
    overflowed_ = overflowed_ || pass.overflowed();
  }

  void note(std::string_view line) const { execution_.progress->note(line); }

  const TrainingSettings& options_;
  Execution execution_;
  TrainingData data_;
  bool overflowed_ = false;
};

}  // namespace

Model train_model(const Corpus& corpus, const TrainingSettings& options,
                  const Execution& execution) {
  Model model;
  model.variant = options.variant;
  model.text = corpus.settings();
  Trainer trainer(corpus, model.parts(), options, execution);
  return trainer.run(std::move(model));
}

Model continue_training(Model earlier, const Corpus& corpus, const TrainingSettings& options,
                        const Execution& execution) {
  earlier.lexicon = {};
  Trainer trainer(corpus, earlier.parts(), options, execution);
  return trainer.run(std::move(earlier));
}

}  // namespace interlin::aligner
