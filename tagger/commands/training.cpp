#include <fmt/format.h>

#include "interlin/io/output_file.hpp"
#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

void run_train(cli::CommandLine& line) {
  std::vector<std::string> corpora;
  std::vector<std::string> raw;
  std::string gold;
  std::string path;
  TrainingOptions options;
  line.files(corpora, 0);
  line.add(
      {option::main_output(path, "the model"),
       option::input("gold", gold, "a tagged file on which to show the accuracy after each pass")});
  line.require("output");
  line.add_inputs("raw", "TEXT", raw,
                  "text without labels, or whose labels are ignored; may be repeated");
  line.add(table_of(options));
  if (!line.parse()) return;
  Trainer trainer(options);
  for (const std::string& each : corpora) trainer.add(each);
  for (const std::string& each : raw) trainer.add_raw(each);
  if (!gold.empty()) trainer.add_gold(gold);
  trainer.train_and_save(path, line.execution());
}

void run_fetch(cli::CommandLine& line) {
  std::vector<std::string> names;
  bool lists = false;
  FetchOptions options;
  line.files(names, 0, 1);
  line.add(OptionTable{option::flag("list", lists, "show the languages and their treebanks")} +
           table_of(options));
  if (!line.parse()) return;
  if (lists != names.empty()) throw UsageError("name a language, or ask for --list");
  if (!lists) {
    fetch(names.front(), options, line.execution());
    line.execution().progress->note("Use it with: interlin-tag tag --language " + names.front());
    return;
  }
  io::OutputFile output("-");
  for (const Treebank& each : treebanks(options)) {
    output.write(fmt::format("{:<5}{:<28}{:<9.7}{}\n", each.language, each.name, each.release,
                             each.licence));
  }
  output.commit();
}

}  // namespace

const cli::Command train_command{
    .name = "train",
    .arguments = "[CORPUS...] [--raw TEXT] -o MODEL",
    .summary = "Train a tagger on tagged text, raw text or both",
    .details =
        "A CORPUS is CoNLL-U (.conllu), token<TAB>tag lines (.vert, .tsv) or word/TAG text\n"
        "(.pos). A tag of _ means that the word has no label; Baum-Welch fills such gaps. From\n"
        "CoNLL-U the model also learns how to cut running text into sentences and words.\n\n"
        "Without a CORPUS, Baum-Welch learns from --raw text and either --lexicon or --states.",
    .example = "interlin-tag train en_ewt-ud-train.conllu -o en.model",
    .run = run_train,
    .runs_on_clusters = true};

const cli::Command fetch_command{
    .name = "fetch",
    .arguments = "LANGUAGE | --list",
    .summary = "Get a model for a language, from Universal Dependencies",
    .details =
        "Downloads a treebank, checks it, shows its licence and credit, and trains on it. The\n"
        "model stays in your cache, where `tag --language` finds it. LANGUAGE is a code, or the\n"
        "name of a treebank. Only this and an encoder use the network.",
    .example = "interlin-tag fetch de",
    .run = run_fetch};

}  // namespace interlin::tagger
