#include "interlin/tagger.hpp"

#include <algorithm>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "python/bindings/bindings.hpp"

namespace interlin::python {
namespace {

using namespace tagger;
using Tokens = std::vector<std::string>;
using Rows = std::vector<std::tuple<std::string, std::string, std::size_t, std::size_t, float>>;

const std::vector<std::pair<std::string_view, Tagset>> tagsets = {{"upos", Tagset::upos},
                                                                  {"xpos", Tagset::xpos}};

/// Files and sentences, gathered one by one so that Python need not hold them all.
struct Sources {
  void add_file(std::string path) { all.emplace_back(std::move(path)); }

  /// `tags` has one for each token, or none.
  void add_sentence(const Tokens& tokens, const Tokens& tags) {
    Sentence sentence = sentence_of(tokens);
    for (std::size_t index = 0; index < tags.size(); ++index)
      sentence.words.at(index).tag = tags[index];
    all.emplace_back(std::move(sentence));
  }

  std::vector<Source> all;
};

/// The same for linked pairs.
struct LinkedPairs {
  void add(Tokens source, Tokens target,
           const std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>>& links) {
    LinkedPair pair{std::move(source), std::move(target), {}};
    for (const auto& [from, to] : links) {
      if (from < 0 || to < 0) {
        throw Error("pair " + std::to_string(all.size() + 1) +
                    ": a link is negative; count tokens from 0");
      }
      pair.links.push_back({static_cast<std::size_t>(from), static_cast<std::size_t>(to)});
    }
    all.push_back(std::move(pair));
  }

  std::vector<LinkedPair> all;
};

InputOptions input_options(const Name& format, std::string encoding, bool sentence_per_line) {
  InputOptions input{{}, std::move(encoding), sentence_per_line};
  if (format) input.format = choose("input_format", *format, input_formats);
  return input;
}

TrainingOptions training_options(const std::string& tagset, bool counted, LexiconSource lexicon,
                                 std::size_t states, std::optional<std::size_t> iterations,
                                 InputOptions input) {
  return {choose("tagset", tagset, tagsets),
          counted,
          std::move(lexicon),
          states,
          iterations,
          std::move(input)};
}

/// Uses up the sources.
Tagger train(const TrainingOptions& options, Sources& corpus, Sources& raw, Sources& gold,
             const Execution& execution) {
  Trainer trainer(options);
  for (Source& source : std::exchange(corpus.all, {})) trainer.add(std::move(source));
  for (Source& source : std::exchange(raw.all, {})) trainer.add_raw(std::move(source));
  for (Source& source : std::exchange(gold.all, {})) trainer.add_gold(std::move(source));
  return trainer.train(execution);
}

std::vector<Rows> rows_of(std::vector<Sentence> sentences) {
  std::vector<Rows> all;
  all.reserve(sentences.size());
  for (Sentence& sentence : sentences) {
    Rows& rows = all.emplace_back();
    rows.reserve(sentence.words.size());
    for (Word& word : std::exchange(sentence.words, {})) {
      rows.emplace_back(std::move(word.form), std::move(word.tag), word.start, word.end,
                        word.probability);
    }
  }
  return all;
}

auto tag_text(const Tagger& tagger, std::string_view text, bool sentence_per_line,
              const Execution& execution) {
  return rows_of(tagger.tag_text(text, {sentence_per_line}, execution));
}

auto tag_tokens(const Tagger& tagger, const std::vector<Tokens>& lists,
                const Execution& execution) {
  std::vector<Sentence> sentences(lists.size());
  std::ranges::transform(lists, sentences.begin(), sentence_of);
  tagger.tag(sentences, execution);
  return rows_of(std::move(sentences));
}

void tag_files(const Tagger& tagger, const std::vector<std::string>& paths,
               const std::string& output, const InputOptions& input, const Name& format,
               const Execution& execution) {
  TaggingOptions options{input};
  if (format) options.output_format = choose("format", *format, output_formats);
  tagger.tag_files(paths, output, options, execution);
}

/// The fields of `Scores`, as plain tuples.
auto evaluate(const Tagger& tagger, const Sources& gold, const Name& tagset,
              const InputOptions& input, const Execution& execution) {
  EvaluationOptions options{.input = input};
  if (tagset) options.tagset = choose("tagset", *tagset, tagsets);
  const Scores scores = tagger.evaluate(gold.all, options, execution);

  using Counts = std::pair<std::size_t, std::size_t>;
  const auto counts = [](const Accuracy& accuracy) {
    return Counts(accuracy.right, accuracy.total);
  };
  std::vector<std::tuple<std::string, Counts, Counts>> tags;
  tags.reserve(scores.tags.size());
  for (const auto& [name, precision, recall] : scores.tags)
    tags.emplace_back(name, counts(precision), counts(recall));
  std::vector<std::tuple<std::string, std::string, std::size_t>> confusions;
  confusions.reserve(scores.confusions.size());
  for (const auto& [wanted, given, count] : scores.confusions)
    confusions.emplace_back(wanted, given, count);
  return std::tuple(counts(scores.overall), counts(scores.unknown_words), tags, confusions,
                    scores.is_many_to_one);
}

/// Uses up the pairs.
void project(const Tagger& tagger, LinkedPairs& pairs, const std::string& output,
             const Execution& execution) {
  auto next = pairs.all.begin();
  const auto next_pair = [&](LinkedPair& pair) {
    if (next == pairs.all.end()) return false;
    pair = std::move(*next++);
    return true;
  };
  tagger.project(next_pair, output, execution);
}

}  // namespace

void bind_tagger(py::module_& module) {
  py::class_<InputOptions>(module, "TaggerInput").def(py::init(&input_options));
  py::class_<TrainingOptions>(module, "TaggerTrainingOptions").def(py::init(&training_options));
  py::class_<Sources>(module, "TaggerSources")
      .def(py::init())
      .def("add_file", &Sources::add_file)
      .def("add_sentence", &Sources::add_sentence);
  py::class_<LinkedPairs>(module, "TaggerPairs").def(py::init()).def("add", &LinkedPairs::add);
  py::class_<Tagger>(module, "Tagger")
      .def_static("train", train, WithoutGil())
      .def_static("load", &Tagger::load, WithoutGil())
      .def_static("from_bytes", &Tagger::from_bytes, WithoutGil())
      .def("save", &Tagger::save, WithoutGil())
      .def("to_bytes", [](const Tagger& tagger) { return py::bytes(tagger.to_bytes()); })
      .def("with_lexicon", &Tagger::with_lexicon, WithoutGil())
      .def("tags", &Tagger::tags)
      .def("tag_text", tag_text, WithoutGil())
      .def("tag_tokens", tag_tokens, WithoutGil())
      .def("tag_files", tag_files, WithoutGil())
      .def("evaluate", evaluate, WithoutGil())
      .def("project", project, WithoutGil());
}

}  // namespace interlin::python
