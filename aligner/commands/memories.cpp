// The commands that make, clean, convert, mark up and review a translation memory.

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

void run_sentences(cli::CommandLine& line) {
  std::vector<std::string> paths;
  SentenceOutput output;
  SentenceOptions options;
  SavedModel saved;
  line.files(paths, 2, 2);
  line.add(table_of(output) + table_of(options) +
           saved.rows("a saved word aligner, whose words help short documents"));
  line.add_memory();
  if (!line.parse()) return;
  options.model = saved.load(line.execution());
  write_sentences(paths[0], paths[1], output, options, line.execution());
}

void run_score(cli::CommandLine& line) {
  ScoreOutput output{.scores = "-"};
  line.add(table_of(output));
  BitextArguments input(line);
  if (line.parse()) write_scores(input.bitext(), output, input.model(), line.execution());
}

void run_convert(cli::CommandLine& line) {
  std::vector<std::string> paths;
  ConvertOutput output;
  BitextOptions reading;
  line.files(paths, 1);
  line.add(table_of(output) + without(table_of(reading), {"tokenize", "keep_tokens", "subwords",
                                                          "glossary_sheet", "glossary_header"}));
  if (line.parse()) convert(Bitext::of_files(paths, reading), output, line.execution());
}

void run_transfer(cli::CommandLine& line) {
  std::string path = "-";
  line.add({option::main_output(path, "the result")});
  BitextArguments input(line);
  if (line.parse()) write_transfer(input.bitext(), path, input.model(), line.execution());
}

void run_view(cli::CommandLine& line) {
  std::string path = "-";
  PageOptions options;
  GoldFile gold;
  line.add(OptionTable{option::main_output(path, "the page")} + table_of(options) +
           without(table_of(gold), {"encoding"}));
  BitextArguments input(line);
  if (!line.parse()) return;
  line.exclude("worst", {"first"});
  if (!gold.path.empty()) options.gold = gold;
  write_page(input.bitext(), path, input.model(), options, line.execution());
}

}  // namespace

const cli::Command sentences_command{
    .name = "sentences",
    .arguments = "SOURCE TARGET [-o FILE]",
    .summary = "Pair the sentences of two documents, or of two folders of them.",
    .details =
        "Documents are plain text, Markdown, HTML, EPUB, DOCX, ODT, PDF, TEI, USFM, SRT or\n"
        "WebVTT. The files of two folders pair by their paths, a language's code aside. The\n"
        "extension of the output names its format: .tmx, .xlsx, .csv, .tsv and .txt hold the\n"
        "distinct translations, and every command reads them; .jsonl holds every sentence,\n"
        "and .html is an editor in which to correct the pairs and download the memory.",
    .example = "interlin-align sentences manual/en manual/de -o memory.tmx",
    .run = run_sentences};

const cli::Command score_command{
    .name = "score",
    .arguments = "BITEXT [--model MODEL] [--kept FILE] [--rejected FILE]",
    .summary = "Rate how well each pair translates, and filter a corpus.",
    .details =
        "Each pair gets a number from 0 to 1 that means the same on every corpus. Unrelated,\n"
        "incomplete and untranslated pairs score under 0.5, as do those whose numbers or\n"
        "placeholders differ. The extension of --kept names its format, as for convert.\n"
        "In the input's own format, records stay whole, and unjudged ones pass through.\n"
        "A row of --rejected holds a line number or id, the score, the reason and the text.",
    .example =
        "interlin-align score crawl.tsv.gz -o scores.txt --kept clean.tsv.gz --rejected "
        "dirt.tsv",
    .run = run_score};

const cli::Command convert_command{
    .name = "convert",
    .arguments = "BITEXT -o FILE",
    .summary = "Write a bitext in another format, with its text unchanged.",
    .details =
        "The extension names the format: .txt, .tsv, .csv, .xlsx, .jsonl, .tmx, .xlf or .po.\n"
        "A spreadsheet gets the languages, ids, drafts and inline codes too, so that it can\n"
        "be edited and converted back. A pair that a format cannot hold as it is, such as\n"
        "one with a line break in TSV, is an error, unless --rejected is there to list it.",
    .example = "interlin-align convert memory.tmx -o review.xlsx",
    .run = run_convert};

const cli::Command transfer_command{
    .name = "transfer",
    .arguments = "BITEXT [--model M] [-o FILE]",
    .summary = "Carry each source's markup onto its translation.",
    .details =
        "Lines with HTML or XML tags give the marked target on each line. TMX and XLIFF come\n"
        "back with their inline codes in the targets, and JSON lines with their spans.\n"
        "A tag with no sure place is kept, and reported. With --model, a pipe streams.",
    .example = "interlin-align transfer draft.xlf --model en-de.model -o tagged.xlf",
    .run = run_transfer};

const cli::Command view_command{
    .name = "view",
    .arguments = "BITEXT -o PAGE.html",
    .summary = "Review pairs, links and terms on one web page.",
    .details =
        "The page works offline. It lists the pairs with their scores, draws their links and\n"
        "lets you correct them, or accept or reject a pair for score --verdicts. It also has\n"
        "the terms to tick and edit, the dictionary, and charts of the model.",
    .example = "interlin-align view corpus.txt --gold gold.txt -o page.html",
    .run = run_view};

}  // namespace interlin::aligner
