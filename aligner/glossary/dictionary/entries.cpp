#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/word_lists.hpp"
#include "aligner/glossary/dictionary/export.hpp"
#include "aligner/glossary/dictionary/lexical_table.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "interlin/aligner/dictionary.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {
namespace {

using Format = DictionaryFormat;

enum class Kind { dictionary, glossary };

Format format_of(const DictionaryOutput& output) {
  const auto [name, format] =
      io::output_format(output.path, output.format, dictionary_format_names);
  if (format == Format::glossary) {
    io::require_extension(output.path, {"csv", "tsv", "xlsx"}, "a glossary",
                          "name a .csv, .xlsx, .tsv or .txt file");
  } else {
    io::require_extension(
        output.path, {name, format == Format::tbx ? "xml" : ""},
        fmt::format("a dictionary in the format {}", name),
        "name an .xlsx or .csv file for a spreadsheet, or a .tsv, .jsonl or .tbx file");
  }
  return format;
}

/// The options with their word list read. Throws UsageError for any that cannot hold.
DictionaryOptions settled(DictionaryOptions options, const Bitext& bitext) {
  require_valid(options);
  if (!options.parts_of_speech.empty() && bitext.format() != BitextFormat::conllu &&
      !options.annotators[starting_side(options.reverse)]) {
    throw UsageError(setting("parts_of_speech") +
                     " needs tagged text; give two CoNLL-U files, or " +
                     setting(options.reverse ? "target_tagger" : "source_tagger"));
  }
  io::require_readable(options.except_file);
  if (!options.word_list.empty()) {
    const auto listed = read_word_list(options.word_list, bitext.options().encoding);
    options.words.insert(options.words.end(), listed.begin(), listed.end());
  }
  return options;
}

std::vector<std::string> inputs_of(const DictionaryOptions& options) {
  std::vector<std::string> inputs{options.word_list, options.except_file};
  for (const Side side : both_sides) {
    const std::vector<std::string>& own = options.annotators[side].inputs;
    inputs.insert(inputs.end(), own.begin(), own.end());
  }
  return inputs;
}

void write_table(const Bitext& bitext, const std::string& path, TableStyle style,
                 const ModelSource& model, const DictionaryOptions& options,
                 const Execution& execution) {
  for (const auto& [name, given] :
       {std::pair("terms", options.terms), std::pair("min_confidence", options.min_confidence > 0),
        std::pair("words", !options.words.empty()), std::pair("top", options.top.has_value()),
        std::pair("except_file", !options.except_file.empty()),
        std::pair("parts_of_speech", !options.parts_of_speech.empty())}) {
    if (given) throw UsageError("a lexical table has no use for " + setting(name));
  }
  BitextRun run(bitext, model, execution, {.inputs = inputs_of(options)});
  const io::Sink sink = run.open_output(path);
  BatchSource& pairs = run.pass(Keep::records);
  run.finish(fmt::format("rows: {}", write_lexical_table(pairs, run.model(), style, options, sink,
                                                         *execution.progress)));
}

std::string outcome(const std::vector<Entry>& entries, const DictionaryOptions& options,
                    const Execution& execution) {
  if (!entries.empty() || options.min_count == 1) return fmt::format("entries: {}", entries.size());
  return fmt::format("entries: 0; {} may give some", execution.spelling({"min_count", "1"}));
}

std::vector<Entry> build(Kind kind, const Bitext& bitext, const StoredBitext& stored,
                         const Model& model, DictionaryOptions options,
                         const Execution& execution) {
  if (!options.except_file.empty()) {
    std::ranges::move(
        read_known_terms(
            {options.except_file, bitext.options().encoding, bitext.options().glossary_table},
            starting_side(options.reverse), stored.languages(), *execution.progress),
        std::back_inserter(options.excepted));
  }
  LinkedCorpus corpus(stored, model, {.annotators = options.annotators}, execution);
  return (kind == Kind::glossary ? build_glossary : build_dictionary)(corpus, options,
                                                                      *execution.progress);
}

std::vector<Entry> entries_of(Kind kind, const Bitext& bitext, const ModelSource& model,
                              const DictionaryOptions& options, const Execution& execution) {
  const DictionaryOptions wanted = settled(options, bitext);
  BitextRun run(bitext, model, execution,
                {.tokenisation = Tokenisation::words,
                 .inputs = inputs_of(options),
                 .calibrates_scores = true});
  const StoredBitext& stored = run.store(Keep::records);
  std::vector<Entry> entries = build(kind, bitext, stored, run.model(), wanted, execution);
  run.finish(outcome(entries, wanted, execution));
  return entries;
}

void write_entries(Kind kind, const Bitext& bitext, const DictionaryOutput& output,
                   const ModelSource& model, const DictionaryOptions& options,
                   const Execution& execution) {
  const Format format = format_of(output);
  const DictionaryOptions wanted = settled(options, bitext);
  const bool is_glossary = kind == Kind::glossary;
  if (format == Format::moses || format == Format::marian) {
    if (is_glossary) throw UsageError("a lexical table holds no terms; make it as a dictionary");
    const TableStyle style = format == Format::moses ? TableStyle::moses : TableStyle::marian;
    write_table(bitext, output.path, style, model, wanted, execution);
    return;
  }
  BitextRun run(bitext, model, execution,
                {.tokenisation = Tokenisation::words,
                 .inputs = inputs_of(options),
                 .languages = output.languages,
                 .calibrates_scores = true});
  const io::Sink sink = run.open_output(output.path);
  const StoredBitext& stored = run.store(Keep::records);
  const std::vector<Entry> entries = build(kind, bitext, stored, run.model(), wanted, execution);

  using enum io::TableFormat;
  if (format == Format::glossary) {
    const std::string extension = io::format_extension(output.path);
    write_glossary(entries,
                   extension == "csv"    ? plain_csv
                   : extension == "xlsx" ? xlsx
                                         : tsv,
                   sink);
  } else if (format == Format::tbx) {
    const auto& [source, target] = stored.languages();
    write_tbx(entries, is_glossary,
              {wanted.reverse ? target : source, wanted.reverse ? source : target}, sink);
  } else {
    write_rows(entries, is_glossary, io::report_format(name_in(dictionary_format_names, format)),
               sink);
  }
  run.finish(outcome(entries, wanted, execution));
}

}  // namespace

std::vector<Entry> dictionary(const Bitext& bitext, const ModelSource& model,
                              const DictionaryOptions& options, const Execution& execution) {
  return entries_of(Kind::dictionary, bitext, model, options, execution);
}

void write_dictionary(const Bitext& bitext, const DictionaryOutput& output,
                      const ModelSource& model, const DictionaryOptions& options,
                      const Execution& execution) {
  write_entries(Kind::dictionary, bitext, output, model, options, execution);
}

std::vector<Entry> terms(const Bitext& bitext, const ModelSource& model,
                         const DictionaryOptions& options, const Execution& execution) {
  return entries_of(Kind::glossary, bitext, model, options, execution);
}

void write_terms(const Bitext& bitext, const DictionaryOutput& output, const ModelSource& model,
                 const DictionaryOptions& options, const Execution& execution) {
  write_entries(Kind::glossary, bitext, output, model, options, execution);
}

}  // namespace interlin::aligner
