#include "aligner/words/training/checkpoint.hpp"

#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::aligner {
namespace {

constexpr io::ModelFormat format{io::ModelKind::checkpoint, 2};

}  // namespace

RunIdentity identify_run(const Model& start, const TrainingData& data,
                         const TrainingSettings& options) {
  RunIdentity identity{data.corpus.selection().fingerprint, 0};
  if (options.checkpoint.empty()) return identity;
  // The fingerprint leaves out the words that pairs copy.
  for (const Side side : both_sides) {
    const text::Vocabulary& forms = data.survey.form_counts[side].forms();
    for (WordId form = 0; form < forms.size(); ++form)
      identity.corpus += text::hash_of(forms[form]);
  }
  const auto mix = [&](std::string_view bytes) {
    identity.settings = 31 * identity.settings + text::hash_of(bytes);
  };
  save_model(start, mix);
  for (const auto& [source, target] : options.seeds) mix(fmt::format("{}\t{}", source, target));
  mix(std::to_string(data.corpus.memory().stated));
  if (options.encoder.own) mix(fmt::format("{}\t{}", options.encoder.name, options.encoder.pairs));
  return identity;
}

Checkpoint::Checkpoint(std::string path, const RunIdentity& identity)
    : path_(std::move(path)), identity_(identity) {}

std::uint32_t Checkpoint::restore(Model& model) const {
  if (path_.empty()) return 0;
  if (!std::filesystem::exists(path_)) {
    const io::OutputFile trial(
        path_);  // A path that cannot be written fails now, not after a pass.
    return 0;
  }
  io::ModelReader reader(path_, format);
  RunIdentity saved{};
  std::uint32_t passes = 0;
  reader.read(saved, passes);
  if (saved.corpus != identity_.corpus || saved.settings != identity_.settings) {
    throw Error(fmt::format(
        "{}: this checkpoint is from {}; repeat that run's command, or delete it to start afresh",
        path_,
        saved.settings == identity_.settings ? "another corpus" : "a run with other settings"));
  }
  model = {};
  model.load(reader);
  reader.finish();
  return passes;
}

void Checkpoint::save(const Model& model, std::uint32_t passes) const {
  if (path_.empty()) return;
  const auto save = [&](io::ModelWriter& writer) {
    writer.write(identity_, passes);
    model.save(writer);
  };
  io::write_file(path_, [&](const io::Sink& sink) { io::write_model(format, save, sink); });
}

}  // namespace interlin::aligner
