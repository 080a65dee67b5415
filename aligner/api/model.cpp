#include "interlin/aligner/model.hpp"

#include <fmt/core.h>

#include "aligner/api/bitext_run.hpp"
#include "aligner/engine/training/swap_sides.hpp"

namespace interlin::aligner {

Aligner Aligner::load(const std::string& path, const Execution& execution) {
  return Aligner(std::make_shared<Model>(load_model(path, execution)));
}

Aligner Aligner::from_bytes(std::string_view bytes, const std::string& name) {
  return Aligner(std::make_shared<Model>(load_model(*io::open_memory(bytes), name)));
}

void Aligner::save(const std::string& path) const {
  require_model_name(path);
  io::write_file(path, [&](const io::Sink& sink) { save_model(*model_, sink); });
}

std::string Aligner::to_bytes() const {
  std::string bytes;
  save_model(*model_, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

Aligner Aligner::swapped(const Execution& execution) const {
  return Aligner(std::make_shared<Model>(swap_sides(*model_, execution)));
}

Aligner train(const Bitext& bitext, const TrainingOptions& options, const Execution& execution) {
  BitextRun run(bitext, options, execution, {.yardstick = true});
  run.store(Keep::tokens);
  const auto& [source, target] = run.model().words;
  run.finish(fmt::format("words: {} source, {} target", source.size(), target.size()));
  return run.aligner();
}

}  // namespace interlin::aligner
