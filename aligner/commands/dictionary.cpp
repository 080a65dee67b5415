#include <algorithm>
#include <limits>
#include <sstream>

#include <fmt/core.h>

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"

namespace interlin::aligner {
namespace {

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
                   output_.path);
    options.choice({"format", "NAME", "its format (default: as its extension says, or tsv)"},
                   output_.format, dictionary_format_names);
    options.flag("terms", wanted_.terms, "add entries of several words");
    options.flag("reverse", wanted_.reverse, "translate from the target language");
    options.integer(
        {"min-count", "N", "the fewest links of an entry (default: 2, or 1 below 1000 pairs)"},
        wanted_.min_count, 1, most);
    options.real({"min-confidence", "P", "the least confidence of an entry"},
                 wanted_.min_confidence, 0, 1);
    options.real(
        {"min-probability", "P",
         fmt::format("the least probability, after a word's first translation (default: {})",
                     DictionaryOptions::usual_min_probability)},
        wanted_.min_probability, 0, 1);
    options.integer({"max-translations", "N",
                     fmt::format("the most entries for a word (default: {})",
                                 DictionaryOptions::usual_max_translations)},
                    wanted_.max_translations, 1, most);
    options.input({"words", "FILE", "look up only these words, one on each line"},
                  wanted_.word_list);
    options.custom({"pos", "TAGS", "with CoNLL-U, only these parts of speech: NOUN,VERB"},
                   [this](const std::string& tags) { set_tags(tags); });
    options.text({"source-language", "CODE", "for TBX, if the input does not name it"},
                 output_.languages.source);
    options.text({"target-language", "CODE", "the same for the target"}, output_.languages.target);
    arguments_.declare_with_models(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    write_dictionary(arguments_.bitext(), output_, arguments_.model(options, execution), wanted_,
                     arguments_.bounded(execution));
  }

 private:
  void set_tags(std::string tags) {
    std::ranges::replace(tags, ',', ' ');
    std::istringstream items(tags);
    for (std::string tag; items >> tag;) wanted_.parts_of_speech.push_back(tag);
  }

  BitextArguments arguments_;
  DictionaryOptions wanted_;
  DictionaryOutput output_;
};

}  // namespace

std::shared_ptr<cli::Command> dictionary_command() { return std::make_shared<Dictionary>(); }

}  // namespace interlin::aligner
