#include <cmath>

#include "interlin/tagger.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/formats/format.hpp"
#include "tagger/formats/lexicon_reader.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/formats/writers.hpp"
#include "tagger/tagging/model.hpp"
#include "tests/fuzz/targets.hpp"

namespace interlin::fuzz {
namespace {

using namespace tagger;

constexpr std::string_view sample_text = "The dog doesn't bark, Dr. Zoë said. Du 12:30 e-mail!";

void write_in(Format format, const Sentence& sentence) {
  Draft draft;
  draft.add(sentence, {format, Tagset::upos, true});
  expect(text::is_valid_utf8(Numbering().finish(draft)), "output is UTF-8");
}

void write_in_every_format(const Sentence& sentence) {
  for (const auto& [name, format] : output_formats) write_in(format, sentence);
}

/// Reads a file to be tagged, to be written back, and for its tags.
Target reader_of(Format format) {
  return [=](std::string_view bytes) {
    const std::string path = file_of(bytes);
    SentenceReader(path, {format}, {}).for_each(write_in_every_format);
    if (format == Format::tokens) return;
    SentenceReader(path, {format}, {.wants_layout = true}).for_each([&](const Sentence& sentence) {
      write_in(format, sentence);
    });
    read_tagged(path, {}, Tagset::upos, write_in_every_format);
  };
}

void put_to_work(const Tagger& tagger, std::string_view text) {
  for (const Sentence& sentence : tagger.tag_text(text, {}, {.threads = 1})) {
    for (const Word& word : sentence.words) {
      expect(word.probability >= 0 && word.probability <= 1, "a probability is from 0 to 1");
    }
    write_in_every_format(sentence);
  }
}

void cut_text(std::string_view bytes) {
  static const Tagger tagger = [] {
    Trainer trainer;
    trainer.add(Sentence{{{"dog", "NOUN"}}});
    return trainer.train({.threads = 1});
  }();
  put_to_work(tagger, bytes);
}

/// A treebank, and a text to cut by its conventions.
void train_and_apply(std::string_view bytes) {
  const auto [treebank, text] = halves(bytes);
  Trainer trainer({.input = {Format::conllu}});
  trainer.add(file_of(treebank));
  put_to_work(trainer.train({.threads = 1}), text::is_valid_utf8(text) ? text : sample_text);
}

void use_model(std::string_view payload) {
  const std::string file = sealed(model_format, payload);
  put_to_work(Tagger::from_bytes(file), sample_text);
}

}  // namespace

Targets tagger_targets() {
  Targets targets{
      {"lexicon", [](std::string_view bytes) { read_lexicon(file_of(bytes)); }},
      {"text", cut_text},
      {"treebank-table", [](std::string_view bytes) { treebanks({.table = file_of(bytes)}); }},
      {"tagger-training", train_and_apply},
      {"tagger-model", use_model}};
  for (const auto& [name, format] : input_formats) {
    if (!document_format(format)) targets.emplace(name, reader_of(format));
  }
  return targets;
}

}  // namespace interlin::fuzz
