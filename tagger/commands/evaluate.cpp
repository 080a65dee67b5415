#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "interlin/io/output_file.hpp"
#include "tagger/commands/commands.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t shown_confusions = 10;

std::string percent(const Accuracy& accuracy) {
  return accuracy.total == 0 ? "-" : fmt::format("{:.2f}%", accuracy.percent());
}

std::string report(const Scores& scores) {
  const auto line = [](std::string_view name, const Accuracy& accuracy) {
    return fmt::format("{:<22}{:>7}  ({} of {} words)\n", name, percent(accuracy), accuracy.right,
                       accuracy.total);
  };
  std::string text =
      line(scores.is_many_to_one ? "many-to-one accuracy" : "accuracy", scores.overall) +
      line("unknown words", scores.unknown_words);
  if (scores.xpos.total > 0) text += line("XPOS", scores.xpos);
  if (scores.features.total > 0) text += line("features", scores.features);
  if (scores.lemmas.total > 0) text += line("lemmas", scores.lemmas);

  std::size_t width = std::string_view("tagged as").size();
  for (const Scores::Tag& tag : scores.tags) width = std::max(width, tag.name.size());
  text +=
      fmt::format("\n{:<{}}  {:>8}  {:>9}  {:>8}\n", "tag", width, "words", "precision", "recall");
  for (const auto& [name, precision, recall] : scores.tags) {
    text += fmt::format("{:<{}}  {:>8}  {:>9}  {:>8}\n", name, width, recall.total,
                        percent(precision), percent(recall));
  }

  if (scores.confusions.empty()) return text;
  text += fmt::format("\ncommonest confusions\n{1:<{0}}  {2:<{0}}  {3:>8}\n", width, "gold",
                      "tagged as", "words");
  for (const auto& [gold, given, count] : scores.confusions | std::views::take(shown_confusions)) {
    text += fmt::format("{1:<{0}}  {2:<{0}}  {3:>8}\n", width, gold, given, count);
  }
  return text;
}

std::string report(const TextScores& scores) {
  std::string text = fmt::format("{:<10}{:>10}{:>10}{:>10}\n", "", "F1", "precision", "recall");
  for (const auto& [name, overlap] : {std::pair("sentences", scores.sentences),
                                      {"tokens", scores.tokens},
                                      {"words", scores.words},
                                      {"tags", scores.tags},
                                      {"features", scores.features},
                                      {"lemmas", scores.lemmas}}) {
    if (overlap.gold == 0) continue;
    text += fmt::format("{:<10}{:>9.2f}%{:>10}{:>10}\n", name, overlap.f1(),
                        percent({overlap.right, overlap.found}),
                        percent({overlap.right, overlap.gold}));
  }
  return text;
}

void run_evaluate(cli::CommandLine& line) {
  std::vector<std::string> gold;
  bool from_text = false;
  EvaluationOptions options;
  line.files(gold, 1, 1);
  ModelArguments model(line);
  line.add(
      OptionTable{option::flag("from_text", from_text,
                               "tag the text that the gold spells, and score the cutting too")} +
      table_of(options));
  if (!line.parse()) return;
  io::OutputFile output(model.output());
  const Tagger tagger = model.load(line.execution());
  output.write(from_text
                   ? report(tagger.evaluate_from_text({gold.front()}, options, line.execution()))
                   : report(tagger.evaluate({gold.front()}, options, line.execution())));
  output.commit();
}

}  // namespace

const cli::Command evaluate_command{
    .name = "evaluate",
    .arguments = "--model MODEL GOLD",
    .summary = "Measure a tagger against a tagged file",
    .details =
        "Tags the words of GOLD, and prints the accuracy overall, on words that training never\n"
        "met, of features and lemmas, and for each tag; then the commonest confusions. Each\n"
        "induced class counts as the gold tag that it meets most often (many-to-one).",
    .example = "interlin-tag evaluate --model en.model en_ewt-ud-test.conllu",
    .run = run_evaluate};

}  // namespace interlin::tagger
