#include <limits>

#include "interlin/error.hpp"
#include "interlin/io/output_file.hpp"
#include "tagger/commands/commands.hpp"
#include "tagger/formats/lexicon_reader.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/trainer.hpp"

namespace interlin::tagger {
namespace {

constexpr int most_iterations = 10000;

class Train : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {"train", "[CORPUS...] [--raw TEXT] -o MODEL",
            "Train a tagger on tagged text, raw text or both",
            "A CORPUS is CoNLL-U (.conllu), token<TAB>tag lines (.vert, .tsv) or word/TAG text "
            "(.pos).\n"
            "A tag of _ means that the word has no label; Baum-Welch fills such gaps. From CoNLL-U "
            "the\n"
            "model also learns how to cut running text into sentences and words.\n\n"
            "Without a CORPUS, Baum-Welch learns from --raw text and either --lexicon or --states.",
            "interlin-tag train en_ewt-ud-train.conllu -o en.model"};
  }

  bool runs_on_clusters() const override { return true; }

  void declare(cli::Options& options) override {
    options.files(corpora_, 0, std::numeric_limits<std::size_t>::max());
    options.output({"output,o", "MODEL", "where to write the model"}, output_);
    options.require("output");
    declare_tagset(options, training_.tagset, "the CoNLL-U column of the tags");
    options.flag("counted", training_.counted_only,
                 "stop at the counted HMM: faster, less accurate");
    options.inputs(
        {"raw", "TEXT", "text without labels, or whose labels are ignored; may be repeated"}, raw_);
    options.input(
        {"lexicon", "FILE", "word<TAB>tag<TAB>tag... lines: the only tags those words may have"},
        lexicon_);
    options.integer({"states", "N", "induce this many word classes, without labels"},
                    training_.states, 2, most_states);
    options.integer({"iterations", "N", "passes of Baum-Welch (default: a few, which is best)"},
                    iterations_, 0, most_iterations);
    options.input({"gold", "FILE", "a tagged file on which to show the accuracy after each pass"},
                  gold_);
    declare_input(options, input_);
    declare_sentence_per_line(options, input_);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    require_one_kind_of_training();
    io::OutputFile output(execution.cluster->leads() ? output_ : "/dev/null");
    if (options.given("iterations")) training_.iterations = iterations_;
    if (!lexicon_.empty()) training_.lexicon = read_lexicon(lexicon_, input_.encoding);
    if (!gold_.empty()) {
      read_tagged(gold_, {.encoding = input_.encoding}, training_.tagset,
                  [&](const Sentence& sentence) { training_.gold.push_back(sentence); });
    }

    // One --input-format cannot describe both kinds of file, so it goes to those that it can.
    const bool is_untagged = input_.format == Format::text || input_.format == Format::tokens;
    InputOptions tagged = input_;
    InputOptions raw = input_;
    if (!corpora_.empty() && !raw_.empty()) (is_untagged ? tagged : raw).format.reset();

    Trainer trainer(std::move(training_), execution);
    for (const std::string& path : corpora_) trainer.read(path, tagged);
    for (const std::string& path : raw_) trainer.read_raw(path, raw);
    std::move(trainer).train().write([&](std::string_view bytes) { output.write(bytes); });
    output.commit();
  }

 private:
  void require_one_kind_of_training() const {
    if (training_.states > 0 && (!corpora_.empty() || !lexicon_.empty())) {
      throw UsageError("--states is for --raw text alone; leave out the corpus and the lexicon");
    }
    if (corpora_.empty() && (raw_.empty() || (training_.states == 0 && lexicon_.empty()))) {
      throw UsageError("give a tagged corpus, or --raw text with --lexicon or --states");
    }
  }

  std::vector<std::string> corpora_;
  std::vector<std::string> raw_;
  std::string lexicon_;
  std::string gold_;
  std::string output_;
  int iterations_ = -1;
  InputOptions input_;
  TrainingOptions training_;
};

}  // namespace

std::shared_ptr<cli::Command> train_command() { return std::make_shared<Train>(); }

}  // namespace interlin::tagger
