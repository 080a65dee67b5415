#include <algorithm>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "interlin/hmm/baum_welch.hpp"
#include "tagger/model/hmm_decoder.hpp"
#include "tagger/training/corpus.hpp"
#include "tagger/training/counting.hpp"
#include "tagger/training/unsupervised/anchored_hmm.hpp"
#include "tagger/training/unsupervised/clustering.hpp"
#include "tests/support/conformance.hpp"

namespace interlin::tagger {
namespace {

using testing::Path;

/// Random sentences in which word number n has one of three tags that depend on n.
Corpus random_corpus(std::size_t tags, std::mt19937& random) {
  Corpus corpus;
  for (std::size_t count = 0; count < 8 * tags; ++count) {
    Sentence sentence;
    for (std::size_t length = 1 + random() % 6; length > 0; --length) {
      const std::size_t word = random() % tags;
      sentence.words.push_back(
          {"w" + std::to_string(word), "T" + std::to_string((word + random() % 3) % tags)});
    }
    corpus.add(sentence, true);
  }
  corpus.finish({});
  return corpus;
}

/// The counted HMM's definition, worked out from the sentences with no tables in between.
class Definition {
 public:
  Definition(const Corpus& corpus, const Transitions& transitions)
      : corpus_(corpus), transitions_(transitions) {}

  /// P(neighbour | word, tag) / P(neighbour | tag), for the neighbour `offset` places away.
  double ratio(WordId form, Label tag, int offset, Label neighbour) const {
    std::map<Label, double> seen;
    double total = 0;
    for (const auto& [forms, tags] : corpus_.labelled) {
      for (std::size_t at = 0; at < forms.size(); ++at) {
        if (forms[at] != form || tags[at] != tag) continue;
        ++seen[at + offset < tags.size() ? tags[at + offset] : edge];
        ++total;
      }
    }
    if (total == 0) return 1;
    const double base = offset > 0 ? transitions_.bigram(tag, neighbour)
                                   : transitions_.reverse_bigram(tag, neighbour);
    const double pseudo_counts = 4.0 * seen.size();
    return (seen[neighbour] + pseudo_counts * base) / (total + pseudo_counts) / base;
  }

  double weight(const std::vector<WordId>& forms, const std::vector<Candidate>& readings) const {
    const auto tag = [&](std::size_t at) {
      return at < readings.size() ? readings[at].label : edge;
    };
    double product = transitions_.trigram(tag(forms.size() - 2), tag(forms.size() - 1), edge);
    for (std::size_t at = 0; at < forms.size(); ++at) {
      product *= transitions_.trigram(tag(at - 2), tag(at - 1), tag(at)) * readings[at].weight /
                 transitions_.unigram(tag(at)) * ratio(forms[at], tag(at), -1, tag(at - 1)) *
                 ratio(forms[at], tag(at), 1, tag(at + 1));
    }
    return product;
  }

 private:
  const Corpus& corpus_;
  const Transitions& transitions_;
};

/// A free HMM over four symbols and three tags, with a few short sentences.
Start random_start(std::mt19937& random) {
  Start start(4);
  for (int symbol = 0; symbol < 4; ++symbol) {
    for (Label tag = 1 + symbol % 3; tag < 4; ++tag) start.tags.add({tag, 1.0F + random() % 9});
    start.tags.close_row();
    normalise(start.tags[symbol]);
    start.anchors.push_back(0);
  }
  for (double& count : start.transitions) count = 1 + random() % 9;
  for (int count = 0; count < 12; ++count) {
    Symbols& sentence = start.sentences.emplace_back(1 + random() % 5);
    for (std::uint32_t& symbol : sentence) symbol = random() % 4;
  }
  return start;
}

}  // namespace

TEST_CASE("the counted HMM conforms, with dense and with sparse tables") {
  std::mt19937 random(1);
  for (const std::size_t tags : {4, 80}) {
    Corpus corpus = random_corpus(tags, random);
    Lexicon three_tags_each;
    for (std::size_t word = 0; word < tags; ++word) {
      for (std::size_t shift = 0; shift < 3; ++shift) {
        three_tags_each["w" + std::to_string(word)].insert("T" +
                                                           std::to_string((word + shift) % tags));
      }
    }
    const Inventory& inventory = corpus.inventory;
    corpus.inventory.limits.add(three_tags_each, inventory.tags);
    const CountedHmm model = count_hmm(evidence_of(corpus.labelled), inventory);
    const Definition definition(corpus, model.transitions);
    HmmDecoder decoder(inventory, model);
    TagEstimator estimator(inventory, model);

    for (std::size_t trial = 0; trial < 12; ++trial) {
      std::vector<WordId> forms(1 + trial % 4);
      std::vector<std::string_view> spellings;
      Lattice lattice;
      for (WordId& form : forms) {
        form = random() % tags;
        spellings.push_back(inventory.words.forms[form]);
        lattice.add_row(estimator.estimate(SpelledWord(spellings.back(), inventory.words)));
      }
      decoder.assign(spellings);
      testing::check_conformance(decoder.trellis(), [&](const Path& path) {
        std::vector<Candidate> readings;
        for (std::size_t step = 0, previous = 0, width = 1; step < path.size(); ++step) {
          if (path[step] % width != previous) return 0.0;
          previous = path[step] / width;
          width = lattice[step].size();
          readings.push_back(lattice[step][previous]);
        }
        return definition.weight(forms, readings);
      });
    }
  }
}

TEST_CASE("the guesser finds the same relatives in any alphabet") {
  const auto relatives = [](const std::string& known, const std::string& word) {
    const auto count_features = [&](const std::string& only_word) {
      Corpus corpus;
      corpus.add({.words = {Word{only_word, "N"}}}, true);
      corpus.finish({});
      const WordList& words = corpus.inventory.words;
      std::vector<Feature> features;
      guesser_features(SpelledWord(word, words), words,
                       count_tags(evidence_of(corpus.labelled), words), features);
      return features.size();
    };
    return count_features(known) - count_features("?");
  };
  CHECK(relatives("do", "dom") == 0);
  CHECK(relatives("до", "дом") == 0);
  CHECK(relatives("dom", "doma") > 0);
  CHECK(relatives("дом", "дома") == relatives("dom", "doma"));
  CHECK(relatives("stolami", "stolu") > 0);
  CHECK(relatives("столами", "столу") == relatives("stolami", "stolu"));
  CHECK(relatives("学", "学者") == relatives("dom", "doma"));
}

TEST_CASE("smoothed transitions sum to 1 after any two tags") {
  std::mt19937 random(2);
  const Corpus corpus = random_corpus(80, random);
  const Transitions transitions(
      count_tags(evidence_of(corpus.labelled), corpus.inventory.words).trigrams, 81);
  for (const CodedSentence& sentence : std::span(corpus.labelled).first(100)) {
    const Label first = sentence.tags.front();
    const Label second = sentence.tags[1 % sentence.tags.size()];
    double total = 0;
    for (Label next = 0; next < transitions.labels(); ++next) {
      total += transitions.trigram(first, second, next);
    }
    CHECK(total == doctest::Approx(1).epsilon(1e-4));
  }
}

TEST_CASE("the HMM of Baum-Welch conforms, and so do its counts") {
  std::mt19937 random(3);
  const Start start = random_start(random);
  const AnchoredHmm model(start);
  for (const Symbols& sentence : start.sentences) {
    const auto tag = [&](const Path& path, std::size_t step) {
      return step < path.size() ? start.tags[sentence[step]][path[step]].label : edge;
    };
    const auto weight = [&](const Path& path) {
      double product = model.transition(tag(path, path.size() - 1), edge);
      for (std::size_t step = 0; step < path.size(); ++step) {
        product *= model.transition(tag(path, step - 1), tag(path, step)) *
                   model.emissions(sentence[step])[path[step]];
      }
      return product;
    };
    const auto count_path = [&](const Path& path, double share, std::vector<double>& counts) {
      for (std::size_t step = 0; step <= path.size(); ++step) {
        counts[model.transition_index(tag(path, step - 1), tag(path, step))] += share;
        if (step < path.size()) counts[model.emission_index(sentence[step]) + path[step]] += share;
      }
    };
    testing::check_conformance(model.trellis(sentence), weight);
    testing::check_counts(model.trellis(sentence), weight, count_path, [&] {
      const std::vector<Symbols> alone{sentence};
      AnchoredHmm copy = model;
      const hmm::BaumWelch problem(copy, alone);
      decltype(problem)::Scratch scratch;
      problem.expect(0, scratch);
      return scratch.counts;
    });
  }
}

TEST_CASE("without anchors, Baum-Welch never lowers the likelihood") {
  std::mt19937 random(4);
  const Start start = random_start(random);
  AnchoredHmm model(start);
  testing::check_never_falls(hmm::baum_welch(model, start.sentences, {.iterations = 10}), 1e-4);
}

TEST_CASE("clustering finds the word classes of a made-up grammar") {
  std::mt19937 random(5);
  Corpus corpus;
  for (int count = 0; count < 500; ++count) {
    Sentence sentence;
    for (const std::string kind : {"a", "b", "c", "a", "b"}) {
      sentence.words.push_back({kind + std::to_string(random() % 8)});
    }
    corpus.add(sentence, false);
  }
  const WordList& words = corpus.inventory.words;
  const WordGraph graph(corpus.all(), words, 1);
  const Lattice classes = graph.cluster(3);
  for (WordId one = 0; one < words.keys.size(); ++one) {
    for (WordId other = 0; other < one; ++other) {
      const bool together =
          classes[graph.type_of(one)][0].label == classes[graph.type_of(other)][0].label;
      CHECK(together == (words.keys[one][0] == words.keys[other][0]));
    }
  }
}

TEST_CASE("a count table holds the sums of its events") {
  std::mt19937 random(6);
  std::vector<CountTable::Event> events(2000);
  std::map<std::pair<std::uint32_t, std::uint32_t>, float> sums;
  for (auto& [row, column, count] : events) {
    row = 3 * (random() % 20);
    column = pair_of(random() % 4, random() % 4);
    count = 1 + random() % 3;
    sums[{row, column}] += count;
  }
  const CountTable table(events);
  for (const auto& [cell, sum] : sums) CHECK(table[cell.first].count(cell.second) == sum);
  CHECK(table[1].empty());
  CHECK(table[no_word].empty());
}

}  // namespace interlin::tagger
