#include "aligner/words/pipeline/bitext_run.hpp"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/file_list.hpp"
#include "aligner/words/encoding/encode_pairs.hpp"
#include "aligner/words/links/correction_file.hpp"
#include "aligner/words/training/conventions.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {
namespace {

/// All that a call reads, apart from models.
std::vector<std::string> texts_of(const Bitext& bitext, const ModelSource& model,
                                  std::vector<std::string> texts) {
  std::ranges::move(list_files(bitext.paths()), std::back_inserter(texts));
  if (const auto* training = std::get_if<TrainingOptions>(&model)) {
    texts.push_back(training->seed_dictionary);
    texts.push_back(training->corrections_file);
  }
  return texts;
}

std::vector<std::string> with_models(std::vector<std::string> inputs, const ModelSource& model) {
  if (const auto* given = std::get_if<Aligner>(&model)) {
    std::ranges::move(given->inputs(), std::back_inserter(inputs));
  } else if (const auto* path =
                 std::get_if<std::string>(&std::get<TrainingOptions>(model).continue_from)) {
    inputs.push_back(*path);
  }
  return inputs;
}

std::optional<Model> model_to_continue(const TrainingOptions& options, const Execution& execution) {
  if (std::holds_alternative<std::monostate>(options.continue_from)) return {};
  if (options.variant || options.keep_case) {
    throw UsageError(fmt::format("{} cannot be used with {}; leave one out",
                                 setting(options.variant ? "variant" : "keep_case"),
                                 setting("continue_from")));
  }
  if (const auto* aligner = std::get_if<Aligner>(&options.continue_from)) return aligner->model();
  return load_model(std::get<std::string>(options.continue_from), execution);
}

/// Corrections of which the bitext has none were made for another text, or in other tokens.
void require_some_in(const Corpus& corpus, std::span<const Correction> corrections,
                     const Execution& execution) {
  if (corrections.empty()) return;
  const std::size_t found = corpus.count_held(batch_of(corrections, corpus.settings()).hashes);
  if (found == 0) {
    throw Error(fmt::format(
        "none of the {} corrected pairs is in the bitext; if they were cut into words in another "
        "way, pass {} or {} as was done for them, or else add them to the bitext",
        corrections.size(), setting("tokenize", switched_on), setting("keep_tokens", switched_on)));
  }
  execution.progress->note(
      fmt::format("corrected pairs: {}; found in the bitext: {}", corrections.size(), found));
}

/// Warns of each shifted stretch, and throws Error if nothing else is left to learn from.
void report_shifts(const PairSelection& chosen, std::span<const std::string> paths,
                   const Execution& execution) {
  constexpr std::size_t most_named = 5;
  if (chosen.shifts.empty()) return;
  const std::string_view unit = paths.empty() ? "pair" : "line";
  std::string message;
  for (const auto& [first, end, offset] :
       std::span(chosen.shifts).first(std::min(chosen.shifts.size(), most_named))) {
    message += fmt::format("from about {0} {1} to {2}, the target is shifted {3} {0}{4} {5}; ",
                           unit, first + 1, end, std::abs(offset), std::abs(offset) == 1 ? "" : "s",
                           offset > 0 ? "down" : "up");
  }
  if (chosen.shifts.size() > most_named)
    message += fmt::format("{} more stretches are shifted; ", chosen.shifts.size() - most_named);
  const bool has_two_files = paths.size() == 2;
  message += fmt::format(
      "nothing is learned from those pairs. To pair them anew, {}run: interlin-align sentences "
      "--sentence-per-line --keep-all {} {} -o repaired.tsv",
      has_two_files ? "" : "convert the bitext to two files and ",
      has_two_files ? paths[0] : "SOURCE", has_two_files ? paths[1] : "TARGET");
  if (chosen.count == 0) throw Error(message);
  execution.progress->warn(message);
}

}  // namespace

BitextRun::BitextRun(const Bitext& bitext, const ModelSource& model, const Execution& execution,
                     Needs needs)
    : execution_(execution),
      memory_(execution.memory, *execution.cluster),
      paths_(bitext.format() == BitextFormat::text ? bitext.paths() : std::vector<std::string>()),
      texts_(texts_of(bitext, model, std::move(needs.inputs))),
      outputs_(with_models(texts_, model)) {
  const BitextOptions& options = bitext.options();
  reading_ = {.subwords = options.subwords,
              .trust_tokens = options.keep_tokens,
              .skip_bad_lines = options.skip_bad_lines,
              .languages = needs.languages,
              .memory = memory_,
              .whole_records = needs.whole_records};
  if (const auto* given = std::get_if<Aligner>(&model)) {
    aligner_ = *given;
    reading_.text = given->model().text;
    // The text of subwords does not show their words.
    if (options.subwords == Subwords::none) reading_.is_needed = std::move(needs.is_needed);
  } else {
    training_ = prepare_training(std::get<TrainingOptions>(model), options);
    training_->calibrates_scores =
        needs.calibrates_scores || !std::get<TrainingOptions>(model).save_model.empty();
  }
  const bool is_raw = options.tokenize || reading_.text.tokenisation == Tokenisation::words;
  reading_.text.tokenisation = tokenisation_of(bitext.format(), options.keep_tokens,
                                               is_raw ? Tokenisation::words : needs.tokenisation);
  if (training_) take_corrections(std::get<TrainingOptions>(model), options, *training_);
  records_ = needs.open ? needs.open() : open_records(bitext);
  encoder_ = with_loaded_encoder(
      training_ ? std::get<TrainingOptions>(model).encoder : aligner_.encoder(), execution_);
}

TrainingSettings BitextRun::prepare_training(const TrainingOptions& options,
                                             const BitextOptions& reading) {
  require_model_name(options.save_model);
  if (!options.save_model.empty() && execution_.writes_results())
    model_sink_ = open_output(options.save_model);
  if (!options.checkpoint.empty()) outputs_.reserve(options.checkpoint);
  earlier_ = model_to_continue(options, execution_);
  reading_.text = earlier_ ? earlier_->text : TextSettings{.keep_case = options.keep_case};

  TrainingSettings training{options.variant.value_or(Variant::best), options.seeds,
                            options.corrections, options.checkpoint};
  // A wrong path is told at once; which language is which only the bitext can tell.
  seeds_ = {options.seed_dictionary, reading.encoding, reading.glossary_table};
  io::require_readable(seeds_.path);
  return training;
}

void BitextRun::take_corrections(const TrainingOptions& options, const BitextOptions& reading,
                                 TrainingSettings& training) const {
  if (!options.corrections_file.empty()) {
    std::ranges::move(
        read_corrections(options.corrections_file, reading, reading_.text.tokenisation),
        std::back_inserter(training.corrections));
  }
  for (Correction& correction : training.corrections) {
    require_fit(correction, &correction - training.corrections.data() + 1);
    join_pieces(correction, reading.subwords);
  }
}

io::Sink BitextRun::open_output(const std::string& path) {
  return [this, &file = outputs_.open(path)](std::string_view bytes) {
    file.write(bytes);
    if (reading_.answer_promptly) file.flush();
  };
}

void BitextRun::open_stream() {
  stream_ = std::make_unique<BitextStream>(*records_, reading_, execution_);
  if (earlier_) stream_->require_sides_of(*earlier_);
  if (!training_) stream_->require_sides_of(model());
}

std::vector<std::string> BitextRun::inputs() const { return io::lasting_paths(outputs_.inputs()); }

const StoredBitext& BitextRun::store(Keep keep) {
  open_stream();
  stored_ = std::make_unique<StoredBitext>(*stream_, keep, memory_);
  if (training_) {
    if (!seeds_.path.empty()) {
      std::ranges::move(read_seeds(seeds_, stored_->languages(), *execution_.progress),
                        std::back_inserter(training_->seeds));
    }
    const Corpus& corpus = stored_->corpus();
    report_shifts(corpus.selection(), paths_, execution_);
    require_some_in(corpus, training_->corrections, execution_);
    training_->encoder = encoder_;
    made_ = std::make_shared<Model>(
        earlier_ ? continue_training(std::move(*earlier_), corpus, *training_, execution_)
                 : train_model(corpus, *training_, execution_));
    aligner_ = Aligner(made_, io::lasting_paths(texts_));
  } else if (encoder_.own) {
    made_ = std::make_shared<Model>(model());
    made_->encoder_factors = encode_pairs(stored_->corpus(), {}, encoder_, execution_);
    aligner_ = Aligner(made_, aligner_.inputs());
  }
  return *stored_;
}

BatchSource& BitextRun::pass(Keep keep) {
  if (training_ || encoder_.own) {
    replay_ = std::make_unique<StoredBitext::Replay>(store(keep), execution_);
    return *replay_;
  }
  reading_.answer_promptly = true;
  open_stream();
  return *stream_;
}

void BitextRun::finish(const std::string& outcome) {
  // An empty stream has an empty answer, but a file whose records were all left out is a mistake.
  if (stream_->has_left_out()) stream_->require_pairs();
  if (made_) made_->encoder_factors = {};
  if (model_sink_) save_model(model(), model_sink_);
  outputs_.commit();
  if (training_ && !training_->checkpoint.empty() && execution_.writes_results()) {
    std::filesystem::remove(training_->checkpoint);
  }
  for (const std::string& line : records_->notes()) execution_.progress->note(line);
  execution_.progress->note(stream_->summary());
  if (!outcome.empty()) execution_.progress->note(outcome);
}

void require_model_name(const std::string& path) {
  io::require_extension(path, {}, "a model", "name a .model file");
}

}  // namespace interlin::aligner
