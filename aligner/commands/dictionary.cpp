#include <algorithm>
#include <filesystem>
#include <limits>

#include <fmt/core.h>

#include "aligner/commands/arguments.hpp"
#include "aligner/commands/commands.hpp"
#include "interlin/tagger.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

/// What `dictionary` and `terms` share.
class EntryCommand : public cli::Command {
 public:
  void declare(cli::Options& options) override {
    constexpr std::int64_t most = std::numeric_limits<std::int32_t>::max();
    options.output({"output,o", "FILE", "where the entries go (default: standard output)"},
                   output_.path);
    auto formats = dictionary_format_names;
    if (write_ == write_terms) {
      std::erase_if(formats, [](const auto& named) {
        return named.first == "moses" || named.first == "marian";
      });
    }
    options.choice({"format", "NAME", "their format (default: as its extension says, or tsv)"},
                   output_.format, formats);
    options.flag("reverse", wanted_.reverse, "translate from the target language");
    options.integer(
        {"min-count", "N", "the fewest links of an entry (default: 2, or 1 below 1000 pairs)"},
        wanted_.min_count, 1, most);
    options.real({"min-confidence", "P", "the least confidence of an entry"},
                 wanted_.min_confidence, 0, 1);
    options.real(
        {"min-probability", "P", "the least probability, after a word's first translation"},
        wanted_.min_probability, 0, 1);
    options.integer({"max-translations", "N",
                     fmt::format("the most entries for a word (default: {})",
                                 DictionaryOptions::usual_max_translations)},
                    wanted_.max_translations, 1, most);
    options.input({"words", "FILE", "look up only these words, one on each line"},
                  wanted_.word_list);
    options.custom({"pos", "TAGS", "with tags, only these parts of speech: NOUN,VERB"},
                   [this](const std::string& tags) { set_tags(tags); });
    declare_languages(options, output_.languages);
    options.text(
        {"source-tagger", "MODEL", "a tagger's model or a fetched language, for lemmas and tags"},
        taggers_.source);
    options.text({"target-tagger", "MODEL", "the same for the target"}, taggers_.target);
    arguments_.declare_with_models(options);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    for (const Side side : both_sides) {
      if (!taggers_[side].empty())
        wanted_.annotators[side] = annotator_of(load_tagger(taggers_[side]));
    }
    write_(arguments_.bitext(), output_, arguments_.model(options, execution), wanted_,
           arguments_.bounded(execution));
  }

 protected:
  explicit EntryCommand(decltype(&write_terms) write) : write_(write) {}
  DictionaryOptions& wanted() { return wanted_; }

 private:
  static tagger::Tagger load_tagger(const std::string& name) {
    if (!std::filesystem::is_regular_file(name) && name.find_first_of("./") == std::string::npos)
      return tagger::load_fetched(name);
    return tagger::Tagger::load(name);
  }

  void set_tags(std::string tags) {
    std::ranges::replace(tags, ',', ' ');
    for (const std::string_view tag : text::split(tags, ' ')) {
      if (!tag.empty()) wanted_.parts_of_speech.emplace_back(tag);
    }
  }

  decltype(&write_terms) write_;
  BySide<std::string> taggers_;
  BitextArguments arguments_;
  DictionaryOptions wanted_;
  DictionaryOutput output_;
};

class Dictionary : public EntryCommand {
 public:
  Dictionary() : EntryCommand(write_dictionary) {}

  cli::CommandHelp help() const override {
    return {
        .name = "dictionary",
        .arguments = "BITEXT [--terms] [-o FILE]",
        .summary = "Make a bilingual dictionary.",
        .details =
            "BITEXT may be a translation memory (TMX, XLIFF), a PO catalogue, a table,\n"
            "plain pairs, or two CoNLL-U files, whose parts of speech the entries then carry.\n"
            "Frequent words come first, each with its best translation first. Moses and Marian\n"
            "tables hold every link, over the input's own tokens, unless options say otherwise.",
        .example = "interlin-align dictionary memory.tmx -o dictionary.csv"};
  }

  void declare(cli::Options& options) override {
    options.flag("terms", wanted().terms, "add headwords of several words");
    EntryCommand::declare(options);
  }
};

class Terms : public EntryCommand {
 public:
  Terms() : EntryCommand(write_terms) {}

  cli::CommandHelp help() const override {
    return {
        .name = "terms",
        .arguments = "BITEXT [--words FILE] [-o FILE]",
        .summary = "Make a glossary of a memory's terms.",
        .details =
            "The best terms come first, of one word or several. Each has its whole translation in\n"
            "its dictionary form, its inflected forms with their counts, and an example. It needs\n"
            "no model, but a tagger for the source keeps verbs and everyday words further down.",
        .example = "interlin-align terms locale/de --source-tagger en -o glossary.tbx"};
  }
};

}  // namespace

std::shared_ptr<cli::Command> dictionary_command() { return std::make_shared<Dictionary>(); }
std::shared_ptr<cli::Command> terms_command() { return std::make_shared<Terms>(); }

}  // namespace interlin::aligner
