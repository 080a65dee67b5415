#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/tagger.hpp"
#include "tests/support/files.hpp"

namespace interlin::tagger {
namespace {

using Strings = std::vector<std::string>;

const std::string corpus_text = "the/D dog/N barks/V\na/D cat/N sleeps/V\n";

Tagger small_tagger() {
  Trainer trainer;
  trainer.add(Sentence{{{"the", "D"}, {"dog", "N"}, {"barks", "V"}}});
  trainer.add(Sentence{{{"a", "D"}, {"cat", "N"}, {"sleeps", "V"}}});
  return trainer.train();
}

/// What projecting five copies of `pair` writes.
std::string projected(const LinkedPair& pair) {
  const testing::ScratchFolder folder;
  int count = 0;
  const auto next = [&](LinkedPair& filled) {
    filled = pair;
    return ++count <= 5;
  };
  small_tagger().project(next, folder.path("out.conllu"));
  CHECK(count == 6);
  return testing::read_file(folder.path("out.conllu"));
}

}  // namespace

TEST_CASE("wrong options are refused before any file is opened") {
  for (const TrainingOptions& options : {TrainingOptions{.states = 1},
                                         {.states = most_states + 1},
                                         {.lexicon = "missing", .states = 3},
                                         {.iterations = most_iterations + 1},
                                         {.input = {Format::jsonl}}}) {
    CHECK_THROWS_AS(Trainer{options}, UsageError);
  }
  Trainer without_labels;
  without_labels.add_raw("missing");
  CHECK_THROWS_WITH_AS(without_labels.train(),
                       "give a tagged corpus, or raw text with lexicon or states", UsageError);
  Trainer inducing({.states = 3});
  inducing.add("missing");
  CHECK_THROWS_AS(inducing.train(), UsageError);
  CHECK_THROWS_AS(small_tagger().tag_files({"missing"}, "-", {.output_format = Format::text}),
                  UsageError);
}

TEST_CASE("no output replaces an input, or a file that the tagger was made from") {
  const testing::ScratchFolder folder;
  const std::string corpus = folder.write("corpus.pos", corpus_text);
  const std::string lexicon = folder.write("lexicon", "dog\tV\n");
  const std::string model = folder.path("model");
  Trainer trainer;
  trainer.add(corpus);
  CHECK_THROWS_AS(trainer.train_and_save(corpus), Error);
  CHECK_THROWS_AS(trainer.train_and_save(model).save(corpus), Error);

  const Tagger tagger = Tagger::load(model).with_lexicon(lexicon);
  for (const std::string& output : {corpus, lexicon, model}) {
    CHECK_THROWS_AS(tagger.tag_files({corpus}, output), Error);
  }
  CHECK_THROWS_AS(tagger.project([](LinkedPair&) { return false; }, model), Error);
  CHECK(testing::read_file(corpus) == corpus_text);
  CHECK(testing::read_file(model) == small_tagger().to_bytes());

  tagger.save(model);
  CHECK(Tagger::load(model).tag_tokens(Strings{"dog"}).words[0].tag == "V");
}

TEST_CASE("sentences in memory are checked as files are") {
  for (const Sentence& sentence :
       {Sentence{.words = {Word{"", "D"}}}, Sentence{.words = {Word{"caf\xE9", "N"}}},
        Sentence{.words = {Word{"de", "D"}}, .multiwords = {{"du", 0, 2}}, .text = "du"}}) {
    Trainer trainer;
    trainer.add(sentence);
    CHECK_THROWS_AS(trainer.train(), Error);
    CHECK_THROWS_AS(small_tagger().evaluate({sentence}), Error);
  }
}

TEST_CASE("projection takes links in any order, and refuses a pair that is unsound") {
  LinkedPair pair{{"the", "dog"}, {"mu", "ka"}, {{0, 1}, {1, 0}}};
  const std::string expected = projected(pair);
  CHECK(expected.find("1\tmu\t_\tN\t") != std::string::npos);
  pair.links = {{1, 0}, {0, 1}, {1, 0}};
  CHECK(projected(pair) == expected);
  CHECK_THROWS_AS(projected({{"the"}, {"ka"}, {{0, 1}}}), Error);
  CHECK_THROWS_AS(projected({{"the"}, {"k\ta"}, {}}), Error);
}

}  // namespace interlin::tagger
