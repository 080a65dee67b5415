#include "aligner/commands/arguments.hpp"

namespace interlin::aligner {

void BitextArguments::declare(cli::Options& options) {
  declare_files(options);
  declare_tokens(options);
  declare_training(options);
}

void BitextArguments::declare_with_models(cli::Options& options) {
  options.input({"model,m", "MODEL", "apply a saved model instead of training"}, model_path_);
  options.output({"save-model", "MODEL", "also save the model that is trained"},
                 training_.save_model);
  declare(options);
}

void BitextArguments::declare_files(cli::Options& options) {
  options.files(paths_, 1, SIZE_MAX);
  options.choice({"input-format", "NAME", "the bitext's format, if its extension does not tell"},
                 reading_.format, bitext_format_names);
  options.encoding(reading_.encoding);
  options.text({"source", "NAME", "the source's language or column, in a file that has several"},
               reading_.source);
  options.text({"target", "NAME", "the same for the target"}, reading_.target);
  options.table(reading_.table);
  options.flag("skip-bad-lines", reading_.skip_bad_lines,
               "give a line that cannot be read an empty result, and list it");
}

void BitextArguments::declare_tokens(cli::Options& options) {
  options.flag("tokenize", reading_.tokenize, "cut raw text into words, in any script");
  options.flag("keep-tokens", reading_.keep_tokens,
               "take what stands between spaces as the tokens");
  options.choice({"subwords", "NAME", "the input is pieces, to be aligned as whole words"},
                 reading_.subwords, subword_names);
}

void BitextArguments::declare_training(cli::Options& options) {
  options.choice({"variant", "NAME", "the model to train (default: best)"}, training_.variant,
                 variant_names);
  options.flag("keep-case", training_.keep_case, "treat House and house as different words");
  options.input({"seed-dictionary", "FILE", "known translations, to start training from"},
                training_.seed_dictionary);
  declare_glossary_table(options, reading_.glossary_table);
  options.input(
      {"corrections", "FILE", "pairs that you have linked, to learn your conventions from"},
      training_.corrections_file);
  options.flag("swapped", swapped_, "the saved model has the two languages the other way round");
  options.input({"continue", "MODEL", "train this saved model further, on the bitext"},
                earlier_path_);
  options.output({"checkpoint", "FILE", "save each pass here, and resume from it after a crash"},
                 training_.checkpoint);
  declare_memory(options, memory_);
}

ModelSource BitextArguments::model(const cli::Options& options, const Execution& execution) const {
  options.exclude("model", {"variant", "keep-case", "seed-dictionary", "corrections", "continue",
                            "checkpoint", "save-model"});
  if (earlier_path_.empty()) {
    if (const auto saved = load_aligner(model_path_, swapped_, execution)) return *saved;
    return training_;
  }
  TrainingOptions training = training_;
  training.continue_from = earlier_path_;  // The run then owns it, and needs no copy.
  if (swapped_) training.continue_from = Aligner::load(earlier_path_, execution).swapped(execution);
  return training;
}

Execution BitextArguments::bounded(Execution execution) const {
  execution.memory = memory_;
  return execution;
}

std::optional<Aligner> load_aligner(const std::string& path, bool swapped,
                                    const Execution& execution) {
  if (path.empty() && swapped)
    throw UsageError("--swapped turns a saved model round, and none is given");
  if (path.empty()) return {};
  const Aligner saved = Aligner::load(path, execution);
  return swapped ? saved.swapped(execution) : saved;
}

void declare_languages(cli::Options& options, BySide<std::string>& languages) {
  options.text({"source-language", "CODE", "for the output, if the input does not name it"},
               languages.source);
  options.text({"target-language", "CODE", "the same for the target"}, languages.target);
}

void declare_glossary_table(cli::Options& options, io::TableChoice& choice) {
  options.table(choice, "glossary-", "for a glossary or a seed dictionary: ");
}

void declare_memory(cli::Options& options, std::size_t& bytes) {
  options.custom({"memory", "SIZE",
                  "the most memory to use, such as 4G (default: three quarters of what there is)"},
                 [&bytes](const std::string& size) { bytes = parse_memory(size); });
}

void declare_gold_base(cli::Options& options, GoldFile& gold) {
  options.choice({"gold-base", "N", "what the gold counts from, needed if it never has a 0"},
                 gold.base, {{"0", 0}, {"1", 1}});
}

}  // namespace interlin::aligner
