#include "interlin/tagger.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "python/bindings/keywords.hpp"
#include "python/bindings/records.hpp"
#include "python/bindings/word_lists.hpp"

namespace interlin::python {

using namespace tagger;

template <>
inline constexpr auto record_name<Treebank> = py::detail::const_name("Treebank");
template <>
inline constexpr auto record_name<tagger::Accuracy> = py::detail::const_name("Accuracy");
template <>
inline constexpr auto record_name<Scores::Tag> = py::detail::const_name("TagAccuracy");
template <>
inline constexpr auto record_name<Scores> = py::detail::const_name("TagScores");
template <>
inline constexpr auto record_name<Overlap> = py::detail::const_name("Overlap");
template <>
inline constexpr auto record_name<TextScores> = py::detail::const_name("TextScores");

namespace {

using Tokens = std::vector<std::string>;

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

/// Uses up the sources.
Tagger train(const TrainingOptions& options, Sources& corpus, Sources& raw, Sources& gold,
             const Execution& execution) {
  Trainer trainer(options);
  for (Source& source : std::exchange(corpus.all, {})) trainer.add(std::move(source));
  for (Source& source : std::exchange(raw.all, {})) trainer.add_raw(std::move(source));
  for (Source& source : std::exchange(gold.all, {})) trainer.add_gold(std::move(source));
  return trainer.train(execution);
}

template <class Work>
auto without_gil(Work work) {
  const py::gil_scoped_release released;
  return work();
}

TaggedSentences tag_piece(TextTagger& tagger, std::string_view piece, bool is_last,
                          WordLists& lists, const Execution& execution) {
  return lists.of(without_gil([&] { return tagger.add(piece, is_last, execution); }));
}

TaggedSentences tag_tokens(const Tagger& tagger, const std::vector<Tokens>& lists,
                           const Execution& execution) {
  return WordLists().of(without_gil([&] {
    std::vector<Sentence> sentences(lists.size());
    std::ranges::transform(lists, sentences.begin(), sentence_of);
    tagger.tag(sentences, execution);
    return sentences;
  }));
}

/// Uses up the sources, which must be sentences.
TaggedSentences analyse(const Tagger& tagger, Sources& sources, const Execution& execution) {
  return WordLists().of(without_gil([&] {
    std::vector<Sentence> sentences;
    for (Source& source : std::exchange(sources.all, {}))
      sentences.push_back(std::get<Sentence>(std::move(source)));
    tagger.analyse(sentences, execution);
    return sentences;
  }));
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

template <class Get>
void add_property(py::handle type, const char* name, Get get) {
  type.attr(name) =
      py::module_::import("builtins").attr("property")(py::cpp_function(get, py::name(name)));
}

void bind_scores(py::module_& module) {
  const auto count = [](py::handle self, const char* name) {
    return self.attr(name).cast<std::size_t>();
  };
  add_property(
      Record<Accuracy>()
          .field("right", &Accuracy::right)
          .field("total", &Accuracy::total)
          .bind(module, "Counts of words, with their `percent`."),
      "percent", [=](py::handle self) {
        return Accuracy{.right = count(self, "right"), .total = count(self, "total")}.percent();
      });
  add_property(
      Record<Overlap>()
          .field("right", &Overlap::right)
          .field("gold", &Overlap::gold)
          .field("found", &Overlap::found)
          .bind(module,
                "How many of the gold's things, and of those found, are in both; and `f1`."),
      "f1", [=](py::handle self) {
        return Overlap{.right = count(self, "right"),
                       .gold = count(self, "gold"),
                       .found = count(self, "found")}
            .f1();
      });
  Record<Scores::Tag>()
      .field("precision", &Scores::Tag::precision)
      .field("recall", &Scores::Tag::recall)
      .bind(module,
            "Among the words that were given a tag, and among those that should have been.");
  const auto tags = [](const Scores& scores) {
    return ordered_dict(scores.tags,
                        [](const Scores::Tag& tag) { return std::pair(tag.name, tag); });
  };
  const auto confusions = [](const Scores& scores) {
    return ordered_dict(scores.confusions, [](const Scores::Confusion& each) {
      return std::pair(std::pair(each.gold, each.given), each.count);
    });
  };
  Record<Scores>()
      .field("overall", &Scores::overall)
      .field("unknown_words", &Scores::unknown_words)
      .field("tags", tags, "dict[str, TagAccuracy]")
      .field("confusions", confusions, "dict[tuple[str, str], int]")
      .field("many_to_one", &Scores::is_many_to_one)
      .field("features", &Scores::features)
      .field("lemmas", &Scores::lemmas)
      .field("xpos", &Scores::xpos)
      .bind(module,
            "`tags` and `confusions` begin with the commonest. A confusion is (gold tag, tag "
            "given).\n"
            "With `many_to_one`, each induced class counts as the gold tag that it meets most.");
  Record<TextScores>()
      .field("sentences", &TextScores::sentences)
      .field("tokens", &TextScores::tokens)
      .field("words", &TextScores::words)
      .field("tags", &TextScores::tags)
      .field("features", &TextScores::features)
      .field("lemmas", &TextScores::lemmas)
      .bind(module, "As the CoNLL 2018 script counts.");
}

}  // namespace

void bind_tagger(py::module_& module) {
  bind_scores(module);
  Record<Treebank>()
      .field("language", &Treebank::language)
      .field("name", &Treebank::name)
      .field("release", &Treebank::release)
      .field("licence", &Treebank::licence)
      .field("contributors", &Treebank::contributors)
      .bind(module, "A treebank that `Tagger.fetch` can get.");

  bind_options<TrainingOptions>(module, "TaggerTraining", {"lexicon", "encoder"})
      .def_readwrite("encoder", &TrainingOptions::encoder)
      .def_readwrite("lexicon", &TrainingOptions::lexicon);
  bind_options<TextOptions>(module, "TextOptions");
  bind_options<TaggingOptions>(module, "TaggingOptions");
  bind_options<EvaluationOptions>(module, "EvaluationOptions");
  bind_options<FetchOptions>(module, "FetchOptions");
  py::class_<Sources>(module, "TaggerSources")
      .def(py::init())
      .def("add_file", &Sources::add_file)
      .def("add_sentence", &Sources::add_sentence);
  py::class_<LinkedPairs>(module, "TaggerPairs").def(py::init()).def("add", &LinkedPairs::add);
  module.def("treebanks", treebanks);

  const auto on_gold = [](auto evaluate) {
    return [evaluate](const Tagger& tagger, const Sources& gold, const EvaluationOptions& options,
                      const Execution& execution) {
      return (tagger.*evaluate)(gold.all, options, execution);
    };
  };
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
      .def("tag_tokens", tag_tokens)
      .def("analyse", analyse)
      .def(
          "tag_files",
          [](const Tagger& tagger, const std::vector<Path>& paths, const Path& output,
             const TaggingOptions& options,
             const Execution& execution) { tagger.tag_files(paths, output, options, execution); },
          WithoutGil())
      .def("evaluate", on_gold(&Tagger::evaluate), WithoutGil())
      .def("evaluate_from_text", on_gold(&Tagger::evaluate_from_text), WithoutGil())
      .def("project", project, WithoutGil());
  py::class_<WordLists>(module, "WordLists").def(py::init());
  py::class_<TextTagger>(module, "TextTagger")
      .def(py::init<const Tagger&, const TextOptions&>())
      .def("add", tag_piece);
}

}  // namespace interlin::python
