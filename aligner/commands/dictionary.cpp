#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "aligner/commands/commands.hpp"
#include "aligner/commands/job.hpp"
#include "aligner/dictionary/export.hpp"
#include "aligner/dictionary/lexical_table.hpp"
#include "aligner/dictionary/word_lists.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {
namespace {

enum class Format { tsv, csv, jsonl, tbx, glossary, moses, marian };

const cli::Choices<Format> formats = {{"tsv", Format::tsv},           {"csv", Format::csv},
                                      {"jsonl", Format::jsonl},       {"tbx", Format::tbx},
                                      {"glossary", Format::glossary}, {"moses", Format::moses},
                                      {"marian", Format::marian}};

Format format_by_extension(const std::string& path) {
  const std::string extension = io::format_extension(path);
  for (const auto& [name, format] : formats) {
    if (name == extension) return format;
  }
  for (const std::string_view foreign : {"xlsx", "xls", "ods", "json", "xml", "tmx"}) {
    if (extension != foreign) continue;
    throw UsageError(
        fmt::format("{}: a dictionary is not written as .{}; name a .csv file for a spreadsheet, a "
                    ".tsv, .jsonl or .tbx file, or choose with --format",
                    path, foreign));
  }
  return Format::tsv;
}

class Dictionary : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {
        .name = "dictionary",
        .arguments = "BITEXT [--terms] [-o FILE]",
        .summary = "Make a bilingual dictionary.",
        .details =
            "BITEXT may be a translation memory (TMX, XLIFF), a PO catalogue, a CSV file,\n"
            "plain pairs, or two CoNLL-U files, whose parts of speech the entries then carry.\n"
            "Frequent words come first, each with its best translation first. Moses and Marian\n"
            "tables hold every link, over the input's own tokens, unless options say otherwise.",
        .example = "interlin-align dictionary memory.tmx --terms -o glossary.csv"};
  }

  void declare(cli::Options& options) override {
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    options.output({"output,o", "FILE", "where the dictionary goes (default: standard output)"},
                   output_path_);
    options.choice({"format", "NAME", "its format (default: as its extension says, or tsv)"},
                   format_, {formats.begin(), formats.end()});
    options.flag("terms", wanted_.terms, "add entries of several words");
    options.flag("reverse", wanted_.reverse, "translate from the target language");
    options.integer(
        {"min-count", "N", "the fewest links of an entry (default: 2, or 1 below 1000 pairs)"},
        wanted_.min_count, 1, most);
    options.real({"min-confidence", "P", "the least confidence of an entry"},
                 wanted_.min_confidence, 0, 1);
    options.real(
        {"min-probability", "P", "the least probability, after a word's first translation"},
        wanted_.min_probability, 0, 1);
    options.integer({"max-translations", "N", "the most entries for a word"},
                    wanted_.max_translations, 1, most);
    options.input({"words", "FILE", "look up only these words, one on each line"}, word_list_path_);
    options.custom({"pos", "TAGS", "with CoNLL-U, only these parts of speech: NOUN,VERB"},
                   [this](const std::string& tags) { set_tags(tags); });
    options.text({"source-language", "CODE", "for TBX, if the input does not name it"},
                 languages_.source);
    options.text({"target-language", "CODE", "the same for the target"}, languages_.target);
    arguments_.declare_models(options);
    arguments_.declare(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    arguments_.check(options);
    if (options.given("pos") && format_of(arguments_.files) != BitextFormat::conllu) {
      throw UsageError(
          "--pos needs tagged text; give two CoNLL-U files, which interlin-tag writes");
    }
    const Format format = format_ ? *format_ : format_by_extension(output_path_);
    if (format == Format::moses || format == Format::marian) {
      make_table(format == Format::moses ? TableStyle::moses : TableStyle::marian, options,
                 execution);
    } else {
      make_dictionary(format, execution);
    }
  }

 private:
  void set_tags(std::string tags) {
    std::ranges::replace(tags, ',', ' ');
    std::vector<std::string_view> items;
    text::split_at_blanks(tags, items);
    wanted_.parts_of_speech.assign(items.begin(), items.end());
  }

  void make_table(TableStyle style, const cli::Options& options, const Execution& execution) {
    for (const char* name : {"terms", "min-confidence", "words", "pos"}) {
      if (options.given(name)) {
        throw UsageError(fmt::format("a lexical table has no use for --{}", name));
      }
    }
    if (!options.given("min-probability")) wanted_.min_probability = 0;
    if (!options.given("max-translations")) {
      wanted_.max_translations = std::numeric_limits<std::size_t>::max();
    }
    Job job(arguments_, execution);
    const LineSink sink = job.open_output(output_path_);
    BatchSource& pairs = job.pass(Keep::records);
    job.finish(
        fmt::format("rows: {}", write_lexical_table(pairs, job.model(), style, wanted_, sink)));
  }

  void make_dictionary(Format format, const Execution& execution) {
    if (!word_list_path_.empty()) {
      wanted_.words = read_word_list(word_list_path_, arguments_.files.encoding);
    }
    Job job(arguments_, execution, Tokenisation::words);
    const LineSink sink = job.open_output(output_path_);
    const StoredBitext& bitext = job.store(Keep::records);
    const std::vector<Entry> entries = build_dictionary(bitext, job.model(), wanted_, execution);

    if (format == Format::tsv) write_tsv(entries, sink);
    if (format == Format::csv) write_csv(entries, sink);
    if (format == Format::jsonl) write_json_lines(entries, sink);
    if (format == Format::glossary) {
      write_glossary(entries, io::format_extension(output_path_) == "csv" ? ',' : '\t', sink);
    }
    if (format == Format::tbx) write_tbx(entries, entry_languages(job.records()), sink);
    job.finish(fmt::format(
        "entries: {}{}", entries.size(),
        entries.empty() && wanted_.min_count > 1 ? "; --min-count 1 may give some" : ""));
  }

  BySide<std::string> entry_languages(const RecordReader& records) const {
    BySide<std::string> languages = records.languages();
    for (const Side side : both_sides) {
      if (!languages_[side].empty()) languages[side] = languages_[side];
    }
    if (wanted_.reverse) std::swap(languages.source, languages.target);
    return languages;
  }

  JobArguments arguments_;
  std::string output_path_ = "-";
  std::optional<Format> format_;
  DictionaryOptions wanted_;
  std::string word_list_path_;
  BySide<std::string> languages_;
};

}  // namespace

std::shared_ptr<cli::Command> dictionary_command() { return std::make_shared<Dictionary>(); }

}  // namespace interlin::aligner
