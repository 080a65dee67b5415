#include <fmt/format.h>

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner {
namespace {

void run_align(cli::CommandLine& line) {
  LinkOutput output;
  LinkOptions options;
  line.add(table_of(output) + table_of(options));
  BitextArguments input(line);
  if (line.parse()) write_links(input.bitext(), output, input.model(), options, line.execution());
}

void run_train(cli::CommandLine& line) {
  std::string path;
  line.add({option::main_output(path, "the model")});
  line.require("output");
  BitextArguments input(line, {"model", "save_model"});
  if (!line.parse()) return;
  auto options = std::get<TrainingOptions>(input.model());
  options.save_model = path;
  train(input.bitext(), options, line.execution());
}

void run_evaluate(cli::CommandLine& line) {
  std::vector<std::string> paths;
  std::string path = "-";
  GoldFile gold;
  line.files(paths, 2, 2);
  line.add(OptionTable{option::main_output(path, "the figures")} +
           without(table_of(gold), {"path"}));
  if (!line.parse()) return;
  io::OutputFile output(path);
  gold.path = paths[0];
  const Accuracy accuracy = evaluate(gold, paths[1]);
  output.write(fmt::format("precision {:.2f}\nrecall {:.2f}\nF1 {:.2f}\nAER {:.2f}\n",
                           100 * accuracy.precision(), 100 * accuracy.recall(), 100 * accuracy.f1(),
                           100 * accuracy.error_rate()));
  output.commit();
  line.execution().progress->note(fmt::format("sentences: {}", accuracy.sentences));
}

void run_symmetrize(cli::CommandLine& line) {
  std::vector<std::string> paths;
  std::string path = "-";
  SymmetrizeOptions options;
  line.files(paths, 2, 2);
  line.add(OptionTable{option::main_output(path, "the links")} + table_of(options));
  if (line.parse()) symmetrize_files(paths[0], paths[1], path, options, line.execution());
}

void run_retokenize(cli::CommandLine& line) {
  std::vector<std::string> paths;
  std::vector<std::string> new_paths;
  std::string path = "-";
  BitextOptions reading;
  line.files(paths, 2, 3);
  line.add_inputs("to", "BITEXT", new_paths, "the same pairs in the new tokens");
  line.require("to");
  line.add(OptionTable{option::main_output(path, "the links")} +
           only(table_of(reading), {"bitext_format", "encoding", "skip_bad_lines"}));
  if (!line.parse()) return;
  retokenize(Bitext::of_files({paths.begin(), paths.end() - 1}, reading), paths.back(),
             Bitext::of_files(new_paths, reading), path, line.execution());
}

}  // namespace

const cli::Command align_command{
    .name = "align",
    .arguments = "BITEXT [-o LINKS]",
    .summary = "Link the words of each sentence pair.",
    .details =
        "BITEXT is one file ('source ||| target', TSV, CSV, XLSX, TMX, XLIFF, PO) or\n"
        "two line-parallel files, compressed or not. Each pair gets one line of i-j links,\n"
        "counted from 0, source first. Raw text (--tokenize, CSV, TMX, XLIFF, PO) gets\n"
        "its tokens too. With --model, the input streams and a pipe is answered at once.",
    .example = "interlin-align align corpus.en corpus.fr -o links.txt",
    .run = run_align};

const cli::Command train_command{
    .name = "train",
    .arguments = "BITEXT -o MODEL",
    .summary = "Train a model and save it.",
    .details = "The model holds both directions and its text settings. Apply it with --model.",
    .example = "interlin-align train corpus.txt.gz -o en-fr.model",
    .run = run_train,
    .runs_on_clusters = true};

const cli::Command evaluate_command{
    .name = "evaluate",
    .arguments = "GOLD LINKS",
    .summary = "Compare links with gold links.",
    .details =
        "Prints precision, recall, F1 and the alignment error rate, in percent, over the\n"
        "sentences that GOLD covers. GOLD has a line for each sentence (i-j sure, i?j or ipj\n"
        "possible), or a line for each link ('sentence i j S|P', as in NAACL 2003).",
    .example = "interlin-align evaluate gold.txt links.txt --gold-base 1",
    .run = run_evaluate};

const cli::Command symmetrize_command{
    .name = "symmetrize",
    .arguments = "FORWARD REVERSE [--method NAME]",
    .summary = "Merge two directions of links from any aligner.",
    .details =
        "Both files are written source first, as fast_align and eflomal write them. The\n"
        "results are those of fast_align's atools.",
    .example = "interlin-align symmetrize forward.txt reverse.txt --method grow-diag-final-and",
    .run = run_symmetrize};

const cli::Command retokenize_command{
    .name = "retokenize",
    .arguments = "BITEXT LINKS --to BITEXT",
    .summary = "Carry links to another tokenisation of the same text.",
    .details =
        "A new token gets the links of every old token that it overlaps. Spaces, letter case,\n"
        "subword marks and Moses's escapes may differ between the two bitexts; nothing else\n"
        "may. Each is one file of lines, or two: give --to twice for two.",
    .example = "interlin-align retokenize words.txt words.links --to pieces.txt -o pieces.links",
    .run = run_retokenize};

}  // namespace interlin::aligner
