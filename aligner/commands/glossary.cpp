#include <filesystem>

#include <fmt/format.h>

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"
#include "interlin/tagger.hpp"

namespace interlin::aligner {
namespace {

tagger::Tagger load_tagger(const std::string& name, const Execution& execution) {
  if (!std::filesystem::is_regular_file(name) && name.find_first_of("./") == std::string::npos)
    return tagger::load_fetched(name);
  return tagger::Tagger::load(name, execution);
}

void write_entries(cli::CommandLine& line, decltype(&write_terms) write,
                   std::string_view left_out) {
  DictionaryOutput output;
  DictionaryOptions options;
  BySide<std::string> taggers;
  line.add(table_of(output) + without(table_of(options), {left_out}));
  line.add({option::text("source_tagger", "MODEL", taggers.source,
                         "a tagger's model or a fetched language, for lemmas and tags"),
            option::text("target_tagger", "MODEL", taggers.target, "the same for the target")});
  BitextArguments input(line);
  if (!line.parse()) return;
  for (const Side side : both_sides) {
    if (!taggers[side].empty())
      options.annotators[side] = annotator_of(load_tagger(taggers[side], line.execution()));
  }
  write(input.bitext(), output, input.model(), options, line.execution());
}

void run_dictionary(cli::CommandLine& line) { write_entries(line, write_dictionary, ""); }
void run_terms(cli::CommandLine& line) { write_entries(line, write_terms, "terms"); }

void run_concordance(cli::CommandLine& line) {
  UsageOutput output;
  ConcordanceOptions options;
  std::string phrase;
  line.add(table_of(output) + table_of(options));
  line.last_argument("a phrase", phrase);
  BitextArguments input(line);
  if (line.parse())
    write_concordance(input.bitext(), phrase, output, input.model(), options, line.execution());
}

void run_check(cli::CommandLine& line) {
  std::string glossary;
  bool is_strict = false;
  UsageOutput output;
  line.add({option::input("glossary", glossary, "terms and their translations"),
            option::flag("strict", is_strict, "exit with status 1 if any pair departs")});
  line.require("glossary");
  line.add(table_of(output));
  BitextArguments input(line);
  if (!line.parse()) return;
  const std::size_t count =
      write_check(input.bitext(), glossary, output, input.model(), line.execution());
  if (is_strict && count > 0) throw Error(fmt::format("departures from the glossary: {}", count));
}

void run_gloss(cli::CommandLine& line) {
  std::vector<std::string> paths{"-"};
  std::string model;
  std::string path = "-";
  bool reverse = false;
  GlossOptions options;
  line.files(paths, 0, 1);
  line.add({option::input("model", model, "a model from train", "MODEL").with_flag("model,m"),
            option::main_output(path, "the gloss"),
            option::flag("reverse", reverse, "the text is in the model's target language")});
  line.require("model");
  line.add(table_of(options));
  if (!line.parse()) return;
  write_glosses(Glosser(Aligner::load(model, line.execution()), reverse), paths.front(), path,
                options, line.execution());
}

}  // namespace

const cli::Command dictionary_command{
    .name = "dictionary",
    .arguments = "BITEXT [--terms] [-o FILE]",
    .summary = "Make a bilingual dictionary.",
    .details =
        "BITEXT may be a translation memory (TMX, XLIFF), a PO catalogue, a table,\n"
        "plain pairs, or two CoNLL-U files, whose parts of speech the entries then carry.\n"
        "Frequent words come first, each with its best translation first. Moses and Marian\n"
        "tables hold every link, over the input's own tokens, unless options say otherwise.",
    .example = "interlin-align dictionary memory.tmx -o dictionary.csv",
    .run = run_dictionary};

const cli::Command terms_command{
    .name = "terms",
    .arguments = "BITEXT [--words FILE] [-o FILE]",
    .summary = "Make a glossary of a memory's terms.",
    .details =
        "The best terms come first, of one word or several. Each has its whole translation in\n"
        "its dictionary form, its inflected forms with their counts, and an example. It needs\n"
        "no model, but a tagger for the source keeps verbs and everyday words further down.",
    .example = "interlin-align terms locale/de --source-tagger en -o glossary.tbx",
    .run = run_terms};

const cli::Command concordance_command{
    .name = "concordance",
    .arguments = "BITEXT PHRASE [--reverse]",
    .summary = "Show how a phrase was translated.",
    .details =
        "Lists the phrase's translations with their counts, and then the pairs that hold\n"
        "each, with both spans in double brackets. Letter case does not count.",
    .example = "interlin-align concordance memory.tmx \"working tree\" --examples 3",
    .run = run_concordance};

const cli::Command check_command{
    .name = "check",
    .arguments = "BITEXT --glossary FILE",
    .summary = "List the pairs that depart from a glossary.",
    .details =
        "The glossary is XLSX, CSV, TSV or TBX, and may give a term several translations. A\n"
        "pair is listed if it has the term and none of them, inflected or in a compound.",
    .example = "interlin-align check locale/de --glossary glossary.csv -o departures.csv",
    .run = run_check};

const cli::Command gloss_command{
    .name = "gloss",
    .arguments = "--model MODEL [TEXT]",
    .summary = "Translate text word by word.",
    .details =
        "Each word becomes the one that it was linked to most, in the same order. A word that\n"
        "the model does not know stays, after a *. Without TEXT, standard input is read.",
    .example = "interlin-align gloss --model en-fr.model letter.txt",
    .run = run_gloss};

}  // namespace interlin::aligner
