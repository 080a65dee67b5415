#include <utility>

#include <fmt/format.h>

#include "aligner/words/pipeline/bitext_run.hpp"
#include "aligner/words/training/swap_sides.hpp"
#include "interlin/aligner/model.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {

Aligner Aligner::load(const std::string& path, const Execution& execution) {
  Aligner loaded(std::make_shared<Model>(load_model(path, execution)));
  loaded.model_file_ = io::lasting_path(path);
  return loaded;
}

Aligner Aligner::from_bytes(std::string_view bytes, const std::string& name) {
  return Aligner(std::make_shared<Model>(load_model(*io::open_memory(bytes), name)));
}

void Aligner::save(const std::string& path) const {
  require_model_name(path);
  io::write_file(path, [&](const io::Sink& sink) { save_model(*model_, sink); }, texts_);
}

std::string Aligner::to_bytes() const {
  std::string bytes;
  save_model(*model_, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

Aligner Aligner::swapped(const Execution& execution) const {
  Aligner other = *this;
  other.model_ = std::make_shared<Model>(swap_sides(*model_, execution));
  other.stems_ = std::make_shared<Stems>();
  return other;
}

Aligner Aligner::with_encoder(EncoderOptions encoder) const {
  require_valid(encoder);
  Aligner other = *this;
  other.encoder_ = std::move(encoder);
  return other;
}

std::vector<std::string> Aligner::inputs() const {
  std::vector<std::string> all = texts_;
  all.push_back(model_file_);
  return all;
}

Aligner train(const Bitext& bitext, const TrainingOptions& options, const Execution& execution) {
  BitextRun run(bitext, options, execution, {.calibrates_scores = true});
  run.store(Keep::tokens);
  const auto& [source, target] = run.model().words;
  run.finish(fmt::format("words: {} source, {} target", source.size(), target.size()));
  return run.aligner();
}

}  // namespace interlin::aligner
