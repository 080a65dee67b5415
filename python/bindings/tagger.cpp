#include "tagger/tagger.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "interlin/run/parallel.hpp"
#include "interlin/segment/text_cutter.hpp"
#include "python/bindings/bindings.hpp"
#include "tagger/core/segmented.hpp"
#include "tagger/formats/fields.hpp"
#include "tagger/formats/lexicon_reader.hpp"
#include "tagger/tag_files.hpp"
#include "tagger/trainer.hpp"

namespace interlin::python {
namespace {

using namespace tagger;
using Name = std::optional<std::string>;
using Tokens = std::vector<std::string>;
using Rows = std::vector<std::tuple<std::string, std::string, std::size_t, std::size_t, float>>;

const std::vector<std::pair<std::string_view, Tagset>> tagsets = {{"upos", Tagset::upos},
                                                                  {"xpos", Tagset::xpos}};

InputOptions input_options(const Name& format, std::string encoding, bool sentence_per_line) {
  InputOptions input{{}, std::move(encoding), sentence_per_line};
  if (format) input.format = choose("input_format", *format, input_formats);
  return input;
}

/// `tags` has one for each token, or none.
Sentence sentence_of(const Tokens& tokens, const Tokens& tags = {}) {
  Sentence sentence;
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    if (tokens[index].empty()) throw Error("a token is empty; leave it out");
    sentence.words.push_back({tokens[index], tags.empty() ? "" : tags.at(index)});
  }
  place_words(sentence);
  return sentence;
}

std::vector<Rows> tag_all(const Tagger& tagger, std::vector<Sentence> sentences,
                          const Execution& execution) {
  constexpr std::size_t batch_size = 256;
  std::vector<Rows> rows(sentences.size());
  const auto tag_batch = [&](std::size_t batch, std::size_t& size) {
    const std::size_t first = batch * batch_size;
    size = std::min(batch_size, sentences.size() - first);
    tagger.tag(std::span(sentences).subspan(first, size));
    for (std::size_t index = first; index < first + size; ++index) {
      for (const Word& word : std::exchange(sentences[index], {}).words) {
        rows[index].emplace_back(word.form, word.tag, word.start, word.end, word.probability);
      }
    }
  };
  execution.progress->begin("Tagging", sentences.size());
  map_in_order<std::size_t>(
      execution.threads, (sentences.size() + batch_size - 1) / batch_size, tag_batch,
      [&](std::size_t, std::size_t size) { execution.progress->advance(size); });
  return rows;
}

auto tag_text(const Tagger& tagger, std::string_view text, bool sentence_per_line,
              const Execution& execution) {
  std::vector<segment::Sentence> cut =
      segment::cut_text(text, tagger.conventions(), sentence_per_line);
  std::vector<Sentence> sentences;
  take_segmented(cut, sentences);
  return tag_all(tagger, std::move(sentences), execution);
}

auto tag_tokens(const Tagger& tagger, const std::vector<Tokens>& lists,
                const Execution& execution) {
  std::vector<Sentence> sentences(lists.size());
  std::ranges::transform(lists, sentences.begin(),
                         [](const Tokens& each) { return sentence_of(each); });
  return tag_all(tagger, std::move(sentences), execution);
}

void tag_file(const Tagger& tagger, const std::string& path, const std::string& output_path,
              const InputOptions& input, const Name& format, const Execution& execution) {
  io::require_distinct({&output_path, 1}, {&path, 1});
  const Format written = format ? choose("format", *format, output_formats)
                                : usual_output_format({&path, 1}, input, output_path);
  io::OutputFile output(output_path);
  tag_files(tagger, {&path, 1}, input, written, output, execution);
  output.commit();
}

Tokens tag_names(const Tagger& tagger) {
  Tokens names;
  for (Label label = 1; label < tagger.tags().size(); ++label)
    names.emplace_back(tagger.tags()[label]);
  return names;
}

py::bytes model_bytes(const Tagger& tagger) {
  std::string bytes;
  tagger.write([&](std::string_view piece) { bytes += piece; });
  return bytes;
}

void bind_trainer(py::module_& module) {
  module.def("read_lexicon", [](const std::string& path, const std::string& encoding) {
    return read_lexicon(path, encoding);
  });
  py::class_<Trainer>(module, "TaggerTrainer")
      .def(py::init([](const std::string& tagset, bool counted, Lexicon lexicon, std::size_t states,
                       std::optional<std::size_t> iterations, const Execution& execution) {
             return std::make_unique<Trainer>(
                 TrainingOptions{.tagset = choose("tagset", tagset, tagsets),
                                 .counted_only = counted,
                                 .lexicon = std::move(lexicon),
                                 .states = states,
                                 .iterations = iterations},
                 execution);
           }),
           py::keep_alive<1, 7>())
      .def("add", [](Trainer& trainer, const Tokens& tokens,
                     const Tokens& tags) { trainer.add(sentence_of(tokens, tags)); })
      .def("read", &Trainer::read, WithoutGil())
      .def("read_raw", &Trainer::read_raw, WithoutGil())
      .def("train", [](Trainer& trainer) { return std::move(trainer).train(); }, WithoutGil());
}

}  // namespace

void bind_tagger(py::module_& module) {
  py::class_<InputOptions>(module, "TaggerInput").def(py::init(&input_options));
  py::class_<Tagger>(module, "Tagger")
      .def_static("load", py::overload_cast<const std::string&>(&Tagger::load), WithoutGil())
      .def_static(
          "from_bytes",
          [](std::string_view bytes) {
            return Tagger::load(*io::open_memory(bytes), "the pickle");
          },
          WithoutGil())
      .def("to_bytes", model_bytes)
      .def("tags", tag_names)
      .def("tag_text", tag_text, WithoutGil())
      .def("tag_tokens", tag_tokens, WithoutGil())
      .def("tag_file", tag_file, WithoutGil());
  bind_trainer(module);
}

}  // namespace interlin::python
