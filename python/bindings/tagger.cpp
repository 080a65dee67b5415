#include "interlin/tagger.hpp"

#include <algorithm>
#include <array>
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
using Rows = std::vector<std::tuple<std::string, std::string, std::size_t, std::size_t, float,
                                    std::string, std::string>>;

/// Files and sentences, gathered one by one so that Python need not hold them all.
struct Sources {
  void add_file(std::string path) { all.emplace_back(std::move(path)); }

  /// Each word has its form, and may go on with its tag, its lemma and its features.
  void add_sentence(const std::vector<Tokens>& rows) {
    Tokens forms;
    for (const Tokens& row : rows) forms.push_back(row.at(0));
    Sentence sentence = sentence_of(forms);
    for (std::size_t index = 0; index < rows.size(); ++index) {
      Word& word = sentence.words[index];
      const std::array fields{&word.form, &word.tag, &word.lemma, &word.features};
      for (std::size_t field = 1; field < rows[index].size(); ++field)
        *fields.at(field) = rows[index][field];
    }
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

TrainingOptions training_options(const Name& tagset, bool counted, LexiconSource lexicon,
                                 std::size_t states, std::optional<std::size_t> iterations,
                                 InputOptions input) {
  return {choose_if("tagset", tagset, tagset_names),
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
                        word.probability, std::move(word.lemma), std::move(word.features));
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
  const Scores scores =
      tagger.evaluate(gold.all, {choose_if("tagset", tagset, tagset_names), input}, execution);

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
                    scores.is_many_to_one, counts(scores.features), counts(scores.lemmas));
}

auto evaluate_from_text(const Tagger& tagger, const Sources& gold, const Name& tagset,
                        const InputOptions& input, const Execution& execution) {
  const auto [sentences, tokens, words, tags, features, lemmas] = tagger.evaluate_from_text(
      gold.all, {choose_if("tagset", tagset, tagset_names), input}, execution);
  std::vector<std::array<std::size_t, 3>> rows;
  for (const auto& [right, due, found] : {sentences, tokens, words, tags, features, lemmas})
    rows.push_back({right, due, found});
  return rows;
}

auto list_treebanks(const FetchOptions& options) {
  std::vector<std::array<std::string, 5>> rows;
  for (const Treebank& each : treebanks(options)) {
    rows.push_back({each.language, each.name, each.release, each.licence, each.contributors});
  }
  return rows;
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
  py::class_<FetchOptions>(module, "FetchOptions").def(py::init([](const Name& from, Path table) {
    return FetchOptions{from.value_or(FetchOptions().from), std::move(table)};
  }));
  module.def("treebanks", list_treebanks);
  py::class_<Tagger>(module, "Tagger")
      .def_static("train", train, WithoutGil())
      .def_static("load", &Tagger::load, WithoutGil())
      .def_static("fetch", fetch, WithoutGil())
      .def_static("load_fetched", load_fetched, WithoutGil())
      .def_static("from_bytes", &Tagger::from_bytes, WithoutGil())
      .def("save", &Tagger::save, WithoutGil())
      .def("to_bytes", [](const Tagger& tagger) { return py::bytes(tagger.to_bytes()); })
      .def("with_lexicon", &Tagger::with_lexicon, WithoutGil())
      .def("tags", &Tagger::tags)
      .def("tag_text", tag_text, WithoutGil())
      .def("tag_tokens", tag_tokens, WithoutGil())
      .def("tag_files", tag_files, WithoutGil())
      .def("evaluate", evaluate, WithoutGil())
      .def("evaluate_from_text", evaluate_from_text, WithoutGil())
      .def("project", project, WithoutGil());
}

}  // namespace interlin::python
