#include "aligner/commands/job_arguments.hpp"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// Reads "512M", "1.5GB" or "2GiB". The units are powers of 1024.
std::size_t parse_size(const std::string& size) {
  constexpr std::string_view prefixes = "kmgt";
  constexpr double most = 0x1p60;
  double number = 0;
  const char* end = std::from_chars(size.data(), size.data() + size.size(), number).ptr;
  const std::string folded = text::fold_case(text::trim(end));
  std::string_view unit = folded;
  if (const std::size_t prefix = prefixes.find(folded[0]); prefix != std::string_view::npos) {
    number *= std::pow(1024, prefix + 1);
    unit.remove_prefix(unit.substr(1) == "ib" ? 2 : 1);
  }
  if ((unit.empty() || unit == "b") && number >= 1 && number < most) return number;
  throw UsageError(fmt::format("--memory takes a size such as 512M or 4G, not '{}'", size));
}

void declare_reading(cli::Options& options, JobArguments& job) {
  options.files(job.files.paths, 1, 2);
  options.choice({"input-format", "NAME", "the bitext's format, if its extension does not tell"},
                 job.files.format, {bitext_formats.begin(), bitext_formats.end()});
  options.encoding(job.files.encoding);
  options.text({"source", "NAME", "the source's language or column, in a file that has several"},
               job.files.source);
  options.text({"target", "NAME", "the same for the target"}, job.files.target);
  options.flag("tokenize", job.tokenize, "cut raw text into words, in any script");
  options.flag("keep-tokens", job.reading.trust_tokens,
               "take what stands between spaces as the tokens");
  options.choice({"subwords", "NAME", "the input is pieces, to be aligned as whole words"},
                 job.reading.subwords,
                 {{"sentencepiece", Subwords::sentencepiece}, {"bpe", Subwords::bpe}});
  options.flag("skip-bad-lines", job.reading.skip_bad_lines,
               "give a line that cannot be read an empty result, and list it");
}

void declare_training(cli::Options& options, JobArguments& job) {
  options.choice({"variant", "NAME", "the model to train"}, job.training.variant, variants);
  options.flag("keep-case", job.reading.text.keep_case, "treat House and house as different words");
  options.input({"seed-dictionary", "FILE", "known translations, to start training from"},
                job.seed_path);
  options.input({"continue", "MODEL", "train this saved model further, on the bitext"},
                job.earlier_model_path);
  options.output({"checkpoint", "FILE", "save each pass here, and resume from it after a crash"},
                 job.training.checkpoint);
  options.custom(
      {"memory", "SIZE",
       "the most memory for training, such as 4G (default: three quarters of what there is)"},
      [&job](const std::string& size) { job.memory = parse_size(size); });
}

}  // namespace

void JobArguments::declare(cli::Options& options) {
  declare_reading(options, *this);
  declare_training(options, *this);
}

void JobArguments::declare_models(cli::Options& options) {
  options.input({"model,m", "MODEL", "apply a saved model instead of training"}, model_path);
  options.output({"save-model", "MODEL", "also save the model that is trained"}, saved_model_path);
}

void JobArguments::check(const cli::Options& options) const {
  options.exclude("tokenize", {"keep-tokens"});
  options.exclude(
      "model", {"variant", "keep-case", "seed-dictionary", "continue", "checkpoint", "save-model"});
  options.exclude("continue", {"variant", "keep-case"});
  if (tokenize && format_of(files) == BitextFormat::conllu) {
    throw UsageError("CoNLL-U is already cut into words; leave out --tokenize");
  }
}

}  // namespace interlin::aligner
