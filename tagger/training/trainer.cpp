#include "interlin/tagger/trainer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/folder.hpp"
#include "interlin/io/output_file.hpp"
#include "tagger/formats/format.hpp"
#include "tagger/formats/lexicon_reader.hpp"
#include "tagger/formats/sources.hpp"
#include "tagger/tagging/engine.hpp"
#include "tagger/training/model_builder.hpp"

namespace interlin::tagger {
namespace {

bool has_lexicon(const TrainingOptions& options) {
  const auto* words = std::get_if<Lexicon>(&options.lexicon);
  return words == nullptr || !words->empty();
}

Lexicon lexicon_of(const TrainingOptions& options) {
  const auto* path = std::get_if<std::string>(&options.lexicon);
  return path != nullptr ? read_lexicon(*path, options.input.encoding)
                         : std::get<Lexicon>(options.lexicon);
}

std::vector<Sentence> read_gold(std::span<const Source> sources, const TrainingOptions& options) {
  std::vector<Sentence> gold;
  for (const Source& source : sources) {
    for_each_tagged(source, {.encoding = options.input.encoding},
                    options.tagset.value_or(Tagset::upos),
                    [&](const Sentence& sentence) { gold.push_back(sentence); });
  }
  return gold;
}

[[noreturn]] void fail_states() {
  throw UsageError(fmt::format("{} is for {} text alone; leave out the corpus and the lexicon",
                               setting("states"), setting("raw")));
}

}  // namespace

Trainer::Trainer(TrainingOptions options) : options_(std::move(options)) {
  require_valid(options_);
  if (options_.states > 0 && has_lexicon(options_)) fail_states();
  require_readable(options_.input);
}

void Trainer::add(Source corpus) { corpora_.push_back(std::move(corpus)); }
void Trainer::add_raw(Source text) { raw_.push_back(std::move(text)); }
void Trainer::add_gold(Source gold) { gold_.push_back(std::move(gold)); }

Tagger Trainer::train(const Execution& execution) const {
  require_one_kind_of_training();

  // One format cannot describe both kinds of file, so it goes to those that it can.
  InputOptions tagged = options_.input;
  InputOptions raw = options_.input;
  if (!paths_in(corpora_).empty() && !paths_in(raw_).empty()) {
    const bool is_untagged =
        raw.format == Format::tokens || (raw.format && document_format(*raw.format));
    (is_untagged ? tagged : raw).format.reset();
  }

  const EncoderSource encoder{options_.encoder.name, open_encoder(options_.encoder, execution)};
  const Lexicon lexicon = lexicon_of(options_);
  ModelBuilder builder(options_, lexicon, execution);
  const std::vector<Sentence> gold = read_gold(gold_, options_);
  for (const Source& corpus : corpora_) builder.add(corpus, tagged);
  for (const Source& text : raw_) builder.add_raw(text, raw);
  Tagger tagger(std::move(builder).build(encoder, gold));
  for (const std::string& path : paths()) tagger.remember_input(path);
  return tagger;
}

Tagger Trainer::train_and_save(const std::string& path, const Execution& execution) const {
  require_one_kind_of_training();
  if (!execution.writes_results()) return train(execution);
  io::OutputFile output(path, paths());
  Tagger tagger = train(execution);
  tagger.engine_->model().write([&](std::string_view bytes) { output.write(bytes); });
  output.commit();
  return tagger;
}

void Trainer::require_one_kind_of_training() const {
  if (options_.states > 0 && !paths_in(corpora_).empty()) fail_states();
  if (corpora_.empty() && !options_.encoder.empty())
    throw UsageError(setting("encoder") + " needs a tagged corpus to learn from");
  if (corpora_.empty() && (raw_.empty() || (options_.states == 0 && !has_lexicon(options_)))) {
    throw UsageError(fmt::format("give a tagged corpus, or {} text with {} or {}", setting("raw"),
                                 setting("lexicon"), setting("states")));
  }
}

std::vector<std::string> Trainer::paths() const {
  std::vector<std::string> all;
  for (const auto* sources : {&corpora_, &raw_, &gold_}) {
    for (const std::string& path : paths_in(*sources)) {
      all.push_back(path);
      if (io::is_folder(path)) std::ranges::move(io::files_under(path), std::back_inserter(all));
    }
  }
  if (const auto* path = std::get_if<std::string>(&options_.lexicon)) all.push_back(*path);
  return all;
}

}  // namespace interlin::tagger
