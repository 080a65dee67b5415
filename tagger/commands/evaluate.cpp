#include <algorithm>
#include <ranges>

#include <fmt/core.h>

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

class Evaluate : public cli::Command {
 public:
  cli::CommandHelp help() const override {
    return {"evaluate", "--model MODEL GOLD", "Measure a tagger against a tagged file",
            "Tags the words of GOLD, and prints the accuracy overall, on words that training never "
            "met and\n"
            "for each tag, then the commonest confusions. Each induced class counts as the gold "
            "tag that it\n"
            "meets most often (many-to-one).",
            "interlin-tag evaluate --model en.model en_ewt-ud-test.conllu"};
  }

  void declare(cli::Options& options) override {
    options.files(gold_, 1, 1);
    declare_model(options, model_);
    options.output({"output,o", "OUT", "where to write the report"}, output_);
    declare_tagset(options, tagset_, "the gold column, if not the model's own");
    declare_input(options, evaluation_.input);
  }

  void run(const cli::Options& options, const Execution& execution) override {
    io::OutputFile output(output_);
    if (options.given("tagset")) evaluation_.tagset = tagset_;
    output.write(report(Tagger::load(model_).evaluate({gold_.front()}, evaluation_, execution)));
    output.commit();
  }

 private:
  std::vector<std::string> gold_;
  std::string model_;
  std::string output_ = "-";
  Tagset tagset_ = Tagset::upos;
  EvaluationOptions evaluation_;
};

}  // namespace

std::shared_ptr<cli::Command> evaluate_command() { return std::make_shared<Evaluate>(); }

}  // namespace interlin::tagger
