#include "tagger/training/model_builder.hpp"

#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/segment/learning.hpp"
#include "interlin/segment/spelling.hpp"
#include "tagger/evaluation/evaluate.hpp"
#include "tagger/formats/format.hpp"
#include "tagger/formats/passage_reader.hpp"
#include "tagger/formats/running_text.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/formats/sources.hpp"
#include "tagger/training/counting.hpp"
#include "tagger/training/encoder_training.hpp"
#include "tagger/training/jackknife.hpp"
#include "tagger/training/unsupervised/clustering.hpp"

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

std::string assess(const Engine& engine, std::span<const Sentence> gold) {
  Evaluation evaluation(engine);
  for (const Sentence& sentence : gold) evaluation.add(sentence);
  const Scores scores = evaluation.scores();
  return fmt::format("{} {:.2f}%", scores.is_many_to_one ? "many-to-one accuracy" : "accuracy",
                     scores.overall.percent());
}

}  // namespace

void ModelBuilder::add(const Source& corpus, const InputOptions& input) {
  begin_reading(corpus);
  const bool is_file = std::holds_alternative<std::string>(corpus);
  if (is_file) analysed_.end_source();
  for_each_tagged(corpus, input, options_.tagset.value_or(Tagset::upos),
                  [&](const Sentence& sentence) {
                    corpus_.add(sentence, true);
                    clitics_.add(sentence);
                    if (!options_.tagset) analysed_.add(sentence, corpus_.inventory.words);
                    keep_spacing(sentence);
                    execution_.progress->advance(1);
                  });
  if (is_file) analysed_.end_source();
}

void ModelBuilder::add_raw(const Source& text, const InputOptions& input) {
  if (const auto* sentence = std::get_if<Sentence>(&text)) {
    require_well_formed(*sentence);
    corpus_.add(*sentence, false);
    keep_spacing(*sentence);
    return;
  }
  for (const InputFile& file :
       files_of({&std::get<std::string>(text), 1}, input, *execution_.progress)) {
    if (document_format(untagged_format(file.path, file.options))) {
      add_running_text(file.path, file.options);
      continue;
    }
    begin_reading(file.path);
    SentenceReader(file.path, file.options, {}).for_each([&](const Sentence& sentence) {
      corpus_.add(sentence, false);
      keep_spacing(sentence);
      execution_.progress->advance(1);
    });
  }
}

void ModelBuilder::add_running_text(const std::string& path, const InputOptions& input) {
  PassageReader reader(path, input);
  text::Vocabulary listed;
  for (const auto& [word, tags] : lexicon_) listed.add(segment::canonical(word));
  segment::Segmenter segmenter(conventions(), listed);
  begin_reading(path);
  for (std::vector<segment::Passage> passages; reader.next(passages);) {
    std::vector<Sentence> sentences;
    cut_passages(passages, segmenter, sentences);
    for (const Sentence& sentence : sentences) corpus_.add(sentence, false);
    execution_.progress->advance(sentences.size());
  }
}

std::shared_ptr<const Engine> ModelBuilder::build(const EncoderSource& encoder,
                                                  std::span<const Sentence> gold) && {
  require_evidence();
  for (std::size_t state = 1; state <= options_.states; ++state) {
    corpus_.inventory.tags.add(fmt::format("C{}", state));
  }
  corpus_.finish(lexicon_);

  const bool reweights = !options_.counted && has_sound_labels(corpus_);
  if (corpus_.labelled_words > 0 && corpus_.raw_words >= least_raw_ratio * corpus_.labelled_words) {
    add_word_classes(corpus_, execution_);
  }
  CompletionOptions baum_welch{.iterations = options_.iterations};
  if (!gold.empty()) {
    baum_welch.assess = [&](const Completion& so_far) {
      return assess(Engine(estimate(so_far, false)), gold);
    };
  }
  const bool is_complete = corpus_.labelled_words == corpus_.words;
  const Completion completion = is_complete ? Completion{std::move(corpus_.labelled)}
                                            : complete(corpus_, baum_welch, execution_);

  Model model = estimate(completion, reweights);
  model.conventions = conventions();
  model.morphology = analysed_.learn(corpus_.inventory, execution_);
  if (encoder.own) {
    model.encoder = train_encoder_model(
        encoder,
        {corpus_.inventory, is_complete ? completion.sentences : corpus_.labelled,
         completion.sentences, model.morphology.bundles, analysed_.taught()},
        *execution_.progress);
  }
  model.clitics = clitics_.finish(corpus_.inventory.tags);
  model.forget_personal_words();
  execution_.progress->note(
      fmt::format("Trained on {} words, {} of them labelled, with {} tags{}{}{}", corpus_.words,
                  corpus_.labelled_words, corpus_.inventory.tags.size() - 1,
                  model.morphology.xpos.empty() ? "" : ", XPOS",
                  model.morphology.has_features() ? ", features" : "",
                  model.morphology.has_lemmas() ? ", lemmas" : ""));
  auto engine = std::make_shared<const Engine>(
      std::move(model), encoder.own ? std::make_shared<SharedEncoder>(encoder.own) : nullptr);
  if (!gold.empty()) execution_.progress->note("Final " + assess(*engine, gold));
  return engine;
}

void ModelBuilder::begin_reading(const Source& source) const {
  if (const auto* path = std::get_if<std::string>(&source)) {
    execution_.progress->begin("Reading " + io::input_name(*path), 0);
  }
}

void ModelBuilder::keep_spacing(const Sentence& sentence) {
  if (sentence.text.empty() || sentence.words.empty() || written_words_ >= most_written_words) {
    return;
  }
  written_.push_back(as_segmented(sentence));
  written_words_ += sentence.words.size();
  conventions_.reset();
}

const segment::Conventions& ModelBuilder::conventions() {
  if (!conventions_) conventions_ = segment::learn_conventions(written_, execution_);
  return *conventions_;
}

void ModelBuilder::require_evidence() const {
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
  if (corpus_.labelled_words == 0 && options_.states == 0 && lexicon_.empty()) {
    throw Error("no word has a tag; add tagged sentences, a lexicon or a number of states");
  }
}

Model ModelBuilder::estimate(const Completion& completion, bool reweights) const {
  const Inventory& inventory = corpus_.inventory;
  return {.tagset = options_.states > 0 ? Tagset::xpos : options_.tagset.value_or(Tagset::upos),
          .is_induced = options_.states > 0,
          .inventory = inventory,
          .hmm = count_hmm(evidence_of(completion.sentences, completion.guessed_tags), inventory),
          .reweighting = reweights ? train_reweighting(completion.sentences, inventory, execution_)
                                   : classifier::Weights(outcomes_of(inventory.tags)),
          .conventions = {}};
}

}  // namespace interlin::tagger
