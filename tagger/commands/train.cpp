#include <limits>

#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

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
    declare_tagset(options, training_.tagset,
                   "learn this column of CoNLL-U alone, not UPOS, features and lemmas");
    options.flag("counted", training_.counted, "stop at the counted HMM: faster, less accurate");
    options.inputs(
        {"raw", "TEXT", "text without labels, or whose labels are ignored; may be repeated"}, raw_);
    options.input(
        {"lexicon", "FILE", "word<TAB>tag<TAB>tag... lines: the only tags those words may have"},
        lexicon_);
    options.integer({"states", "N", "induce this many word classes, without labels"},
                    training_.states, fewest_states, most_states);
    options.integer({"iterations", "N", "passes of Baum-Welch (default: a few, which is best)"},
                    training_.iterations, 0, most_iterations);
    options.input({"gold", "FILE", "a tagged file on which to show the accuracy after each pass"},
                  gold_);
    declare_input(options, training_.input);
    declare_sentence_per_line(options, training_.input);
  }

  void run(const cli::Options& /*options*/, const Execution& execution) override {
    if (!lexicon_.empty()) training_.lexicon = lexicon_;
    Trainer trainer(training_);
    for (const std::string& path : corpora_) trainer.add(path);
    for (const std::string& path : raw_) trainer.add_raw(path);
    if (!gold_.empty()) trainer.add_gold(gold_);
    trainer.train_and_save(output_, execution);
  }

 private:
  std::vector<std::string> corpora_;
  std::vector<std::string> raw_;
  std::string lexicon_;
  std::string gold_;
  std::string output_;
  TrainingOptions training_;
};

}  // namespace

std::shared_ptr<cli::Command> train_command() { return std::make_shared<Train>(); }

}  // namespace interlin::tagger
