#include "tagger/trainer.hpp"

#include <utility>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/segment/learning.hpp"
#include "tagger/core/segmented.hpp"
#include "tagger/evaluation.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/training/counting.hpp"
#include "tagger/training/jackknife.hpp"

namespace interlin::tagger {
namespace {

/// More than this teaches nothing new about cutting text.
constexpr std::size_t most_written_words = 300000;

/// If tags outnumber words by more than this, the two have changed places.
constexpr std::size_t most_surplus_tags = 20;

/// Word classes help only where the raw text is this many times the labelled one.
constexpr std::size_t least_raw_ratio = 3;

/// With more gaps than this, labels were probably made by a machine. The reweighting pass would
/// learn that machine's errors.
constexpr double most_gaps = 0.03;

bool has_sound_labels(const Corpus& corpus) {
  return corpus.labelled_words > (1 - most_gaps) * (corpus.words - corpus.raw_words);
}

}  // namespace

Trainer::Trainer(TrainingOptions options, const Execution& execution)
    : options_(std::move(options)), execution_(execution) {
  if (options_.states > most_states) {
    throw UsageError(fmt::format("there can be at most {} states", most_states));
  }
  if (options_.states > 0 && !options_.lexicon.empty()) {
    throw UsageError("give a number of states or a lexicon, not both");
  }
  if (options_.states > 0) options_.tagset = Tagset::xpos;
}

void Trainer::add(const Sentence& sentence) {
  corpus_.add(sentence, true);
  keep_spacing(sentence);
}

void Trainer::read(const std::string& path, const InputOptions& input) {
  execution_.progress->begin("Reading " + io::input_name(path), 0);
  read_tagged(path, input, options_.tagset, [&](const Sentence& sentence) {
    add(sentence);
    execution_.progress->advance(1);
  });
}

void Trainer::read_raw(const std::string& path, const InputOptions& input) {
  const bool is_text = untagged_format(path, input) == Format::text;
  SentenceReader reader(path, input, {.conventions = is_text ? &conventions() : nullptr});
  execution_.progress->begin("Reading " + reader.lines().name(), 0);
  reader.for_each([&](const Sentence& sentence) {
    corpus_.add(sentence, false);
    if (!is_text) keep_spacing(sentence);
    execution_.progress->advance(1);
  });
}

Tagger Trainer::train() && {
  require_evidence();
  for (std::size_t state = 1; state <= options_.states; ++state) {
    corpus_.inventory.tags.add(fmt::format("C{}", state));
  }
  corpus_.finish(options_.lexicon);

  const bool reweights = !options_.counted_only && has_sound_labels(corpus_);
  if (corpus_.labelled_words > 0 && corpus_.raw_words >= least_raw_ratio * corpus_.labelled_words) {
    add_word_classes(corpus_, execution_);
  }
  CompletionOptions baum_welch{.iterations = options_.iterations};
  if (!options_.gold.empty()) {
    baum_welch.assess = [&](const Completion& so_far) { return assess(estimate(so_far, false)); };
  }
  const Completion completion = corpus_.labelled_words == corpus_.words
                                    ? Completion{std::move(corpus_.labelled)}
                                    : complete(corpus_, baum_welch, execution_);

  Model model = estimate(completion, reweights);
  model.conventions = conventions();
  execution_.progress->note(fmt::format("Trained on {} words, {} of them labelled, with {} tags",
                                        corpus_.words, corpus_.labelled_words,
                                        corpus_.inventory.tags.size() - 1));
  if (!options_.gold.empty()) execution_.progress->note("Final " + assess(model));
  return Tagger(std::move(model));
}

void Trainer::keep_spacing(const Sentence& sentence) {
  if (sentence.text.empty() || sentence.words.empty() || written_words_ >= most_written_words) {
    return;
  }
  written_.push_back(as_segmented(sentence));
  written_words_ += sentence.words.size();
  conventions_.reset();
}

const segment::Conventions& Trainer::conventions() {
  if (!conventions_) conventions_ = segment::learn_conventions(written_, execution_);
  return *conventions_;
}

void Trainer::require_evidence() const {
  if (corpus_.words == 0) throw Error("there are no words to train on; check the input files");
  const std::size_t tags = corpus_.inventory.tags.size() - 1;
  const std::size_t forms = corpus_.inventory.words.forms.size();
  if (tags > forms + most_surplus_tags) {
    throw Error(fmt::format(
        "found {} distinct tags on {} distinct words; put the word before its tag", tags, forms));
  }
  if (corpus_.labelled_words > 0 && options_.states > 0) {
    throw UsageError("a number of states is for text without labels; leave it out");
  }
  if (corpus_.labelled_words == 0 && options_.states == 0 && options_.lexicon.empty()) {
    throw Error("no word has a tag; add tagged sentences, a lexicon or a number of states");
  }
}

Model Trainer::estimate(const Completion& completion, bool reweights) const {
  const Inventory& inventory = corpus_.inventory;
  return {.tagset = options_.tagset,
          .is_induced = options_.states > 0,
          .inventory = inventory,
          .hmm = count_hmm(evidence_of(completion.sentences, completion.guessed_tags), inventory),
          .reweighting = reweights ? train_reweighting(completion.sentences, inventory, execution_)
                                   : learn::Weights(outcomes_of(inventory.tags)),
          .conventions = {}};
}

std::string Trainer::assess(Model model) const {
  const Tagger tagger(std::move(model));
  Evaluation evaluation(tagger);
  for (const Sentence& sentence : options_.gold) evaluation.add(sentence);
  return fmt::format("{} {:.2f}%", tagger.is_induced() ? "many-to-one accuracy" : "accuracy",
                     evaluation.scores().overall.percent());
}

}  // namespace interlin::tagger
