#include "aligner/commands/job.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "aligner/dictionary/word_lists.hpp"

namespace interlin::aligner {

Job::Job(const JobArguments& arguments, const Execution& execution, Tokenisation usual)
    : arguments_(arguments),
      execution_(execution),
      memory_(arguments.memory, *execution.cluster),
      training_(arguments.training),
      reading_(arguments.reading) {
  if (!arguments.saved_model_path.empty() && execution.cluster->leads()) {
    model_sink_ = open_output(arguments.saved_model_path);
  }
  const std::string& path =
      arguments.model_path.empty() ? arguments.earlier_model_path : arguments.model_path;
  if (!path.empty()) {
    model_ = load_model(path, execution);
    reading_.text = model_.text;
    if (model_.text.tokenisation == Tokenisation::words) usual = Tokenisation::words;
  }
  if (arguments.tokenize) usual = Tokenisation::words;
  reading_.text.tokenisation =
      tokenisation_of(format_of(arguments.files), reading_.trust_tokens, usual);

  if (!arguments.seed_path.empty()) {
    Seeds seeds = read_seeds(arguments.seed_path, arguments.files.encoding);
    execution.progress->note(fmt::format("seed entries: {}; left out for having several words: {}",
                                         seeds.pairs.size(), seeds.longer_entries));
    training_.seeds = std::move(seeds.pairs);
  }
  records_ = open_records(arguments.files);
}

const StoredBitext& Job::store(Keep keep) {
  stream_ = std::make_unique<BitextStream>(*records_, reading_, execution_);
  bitext_ = std::make_unique<StoredBitext>(*stream_, keep, memory_);
  if (arguments_.model_path.empty()) train_model(bitext_->corpus());
  return *bitext_;
}

BatchSource& Job::pass(Keep keep) {
  if (arguments_.model_path.empty()) {
    pass_ = std::make_unique<StoredBitext::Replay>(store(keep), execution_);
    return *pass_;
  }
  reading_.answer_promptly = true;
  stream_ = std::make_unique<BitextStream>(*records_, reading_, execution_);
  return *stream_;
}

LineSink Job::open_output(const std::string& path) {
  io::OutputFile& file = *outputs_.emplace_back(std::make_unique<io::OutputFile>(path));
  return [this, &file](std::string_view bytes) {
    file.write(bytes);
    if (reading_.answer_promptly) file.flush();
  };
}

void Job::finish(const std::string& outcome) {
  // An empty stream has an empty answer, but a file whose records were all left out is a mistake.
  if (!records_->left_out().empty()) stream_->require_pairs();
  if (model_sink_) save_model(model_, model_sink_);
  for (const auto& output : outputs_) output->finish();
  for (const auto& output : outputs_) output->commit();
  if (!training_.checkpoint.empty() && execution_.cluster->leads()) {
    std::filesystem::remove(training_.checkpoint);
  }
  execution_.progress->note(stream_->summary());
  execution_.progress->note(outcome);
}

void Job::train_model(const Corpus& corpus) {
  model_ = arguments_.earlier_model_path.empty()
               ? train(corpus, training_, execution_)
               : continue_training(std::move(model_), corpus, training_, execution_);
}

}  // namespace interlin::aligner
