#include "interlin/tagger/tagger.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/execution/parallel.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/tagger/text_tagger.hpp"
#include "tagger/formats/lexicon_reader.hpp"
#include "tagger/formats/sources.hpp"
#include "tagger/tagging/engine.hpp"
#include "tagger/tagging/foreign_tags.hpp"

namespace interlin::tagger {
namespace {

void tag_in_batches(const Engine& engine, std::span<Sentence> sentences, GivenTags given,
                    const Execution& execution) {
  const auto tag_batch = [&](std::size_t batch, std::size_t& size) {
    const std::size_t first = batch * batch_sentences;
    size = std::min(batch_sentences, sentences.size() - first);
    std::ranges::for_each(sentences.subspan(first, size), require_well_formed);
    engine.tag(sentences.subspan(first, size), given);
  };
  execution.progress->begin("Tagging", sentences.size());
  map_in_order<std::size_t>(
      execution.threads, (sentences.size() + batch_sentences - 1) / batch_sentences, tag_batch,
      [&](std::size_t /*batch*/, std::size_t size) { execution.progress->advance(size); });
}

std::shared_ptr<const Engine> load_engine(io::ModelReader& reader, const Execution& execution,
                                          const EncoderSource& source) {
  Model model = Model::load(reader);
  if (model.encoder) {
    auto encoder = std::make_shared<SharedEncoder>(model.encoder->open(source, execution));
    return std::make_shared<Engine>(std::move(model), std::move(encoder));
  }
  if (source.empty()) return std::make_shared<Engine>(std::move(model));
  throw UsageError(fmt::format("the model was trained without an encoder; give {} to training",
                               setting("encoder")));
}

}  // namespace

Tagger::Tagger(std::shared_ptr<const Engine> engine) : engine_(std::move(engine)) {}

Tagger Tagger::load(const std::string& path, const Execution& execution,
                    const EncoderSource& encoder) {
  io::ModelReader reader(path, model_format);
  Tagger tagger(load_engine(reader, execution, encoder));
  tagger.model_path_ = io::lasting_path(path);
  return tagger;
}

void Tagger::save(const std::string& path) const {
  io::write_file(path, [&](const io::Sink& sink) { engine_->model().write(sink); }, input_paths_);
}

Tagger Tagger::from_bytes(std::string_view bytes, const std::string& name,
                          const Execution& execution, const EncoderSource& encoder) {
  io::ModelReader reader(*io::open_memory(bytes), name, model_format);
  return Tagger(load_engine(reader, execution, encoder));
}

std::string Tagger::to_bytes() const {
  std::string bytes;
  engine_->model().write([&](std::string_view piece) { bytes += piece; });
  return bytes;
}

Tagger Tagger::with_lexicon(const LexiconSource& lexicon, const std::string& encoding) const {
  Tagger limited = *this;
  Model model = engine_->model();
  auto& [words, tags, limits, emoji_tag] = model.inventory;
  if (const auto* path = std::get_if<std::string>(&lexicon)) {
    limits.add(read_lexicon(*path, encoding, &tags), tags);
    limited.remember_input(*path);
  } else {
    limits.add(std::get<Lexicon>(lexicon), tags);
  }
  limited.engine_ = std::make_shared<Engine>(std::move(model), engine_->encoder());
  return limited;
}

void Tagger::tag(std::span<Sentence> sentences, const Execution& execution) const {
  tag_in_batches(*engine_, sentences, GivenTags::replaced, execution);
}

void Tagger::analyse(std::span<Sentence> sentences, const Execution& execution) const {
  ForeignTags foreign;
  foreign.add(sentences, engine_->tags());
  foreign.warn(*execution.progress);
  tag_in_batches(*engine_, sentences, GivenTags::kept, execution);
}

Sentence Tagger::tag_tokens(std::span<const std::string> tokens) const {
  Sentence sentence = sentence_of(tokens);
  require_well_formed(sentence);
  engine_->tag({&sentence, 1});
  return sentence;
}

std::vector<Sentence> Tagger::tag_text(std::string_view text, const TextOptions& options,
                                       const Execution& execution) const {
  return TextTagger(*this, options).add(text, true, execution);
}

Tagset Tagger::tagset() const { return engine_->model().tagset; }
bool Tagger::is_induced() const { return engine_->model().is_induced; }
bool Tagger::has_features() const { return engine_->model().morphology.has_features(); }
bool Tagger::has_lemmas() const { return engine_->model().morphology.has_lemmas(); }
bool Tagger::knows(std::string_view word) const { return engine_->knows(word); }

std::vector<std::string> Tagger::tags() const {
  std::vector<std::string> names;
  for (Label tag = edge + 1; tag < engine_->tags().size(); ++tag) {
    names.emplace_back(engine_->tags()[tag]);
  }
  return names;
}

void Tagger::remember_input(const std::string& path) {
  input_paths_.push_back(io::lasting_path(path));
}

std::vector<std::string> Tagger::inputs() const {
  std::vector<std::string> all = input_paths_;
  all.push_back(model_path_);
  return all;
}

}  // namespace interlin::tagger
