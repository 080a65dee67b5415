#include "tagger/training/unsupervised/clustering.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "interlin/execution/parallel.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/model/spelling.hpp"
#include "tagger/model/tag_list.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t most_frequent_keys = 50000;
constexpr std::size_t most_sweeps = 12;
constexpr std::size_t ending_length = 2;
/// How much it counts that the types of a class end alike, beside their neighbours.
constexpr double spelling_weight = 1;
constexpr double spelling_prior = 0.1;
constexpr std::size_t most_classes_per_type = 4;
/// A class's weight is its likelihood per occurrence, to this power.
constexpr double sharpness = 10;

double x_log_x(double x) {
  static const std::vector<double> table = [] {
    std::vector<double> values(std::size_t{1} << 16);
    for (std::size_t index = 1; index < values.size(); ++index) {
      values[index] = index * std::log(index);
    }
    return values;
  }();
  return x < table.size() ? table[static_cast<std::size_t>(x)] : x * std::log(x);
}

/// How much x log x grows when `count` is added.
double growth(double x, double count) { return x_log_x(x + count) - x_log_x(x); }

/// For each key: the shape of its commonest form, and its ending.
std::vector<std::string> spellings_of(const WordList& words,
                                      std::span<const std::size_t> form_counts) {
  std::vector<std::string> spellings(words.keys.size());
  std::vector<std::size_t> best(words.keys.size());
  for (WordId form = 0; form < words.forms.size(); ++form) {
    const WordId key = words.key_of_form[form];
    if (form_counts[form] < best[key]) continue;
    best[key] = form_counts[form];
    const WordKind kind = shape_of(words.forms[form]).kind;
    spellings[key] = static_cast<char>(kind);
    if (kind == WordKind::lower) {
      spellings[key] += text::last_characters(words.keys[key], ending_length);
    }
  }
  return spellings;
}

constexpr std::size_t least_classed_count = 3;
/// Each clustering has twice the classes of the one before.
constexpr std::size_t fewest_classes = 16;
constexpr std::size_t clusterings = 4;

}  // namespace

WordGraph::WordGraph(std::span<const CodedSentence* const> sentences, const WordList& words,
                     std::size_t least_count)
    : type_of_key_(words.keys.size()), frequencies_{sentences.size()}, spellings_{0} {
  std::vector<std::size_t> form_counts(words.forms.size());
  std::vector<std::size_t> key_counts(words.keys.size());
  for (const CodedSentence* sentence : sentences) {
    for (const WordId form : sentence->forms) {
      ++form_counts[form];
      ++key_counts[words.key_of_form[form]];
    }
  }
  std::vector<WordId> keys(words.keys.size());
  std::iota(keys.begin(), keys.end(), 0);
  std::ranges::stable_sort(keys, std::greater{}, [&](WordId key) { return key_counts[key]; });

  const std::vector<std::string> spellings = spellings_of(words, form_counts);
  text::Vocabulary spelling_ids;
  std::vector<std::uint32_t> rare_types;
  for (const WordId key : keys) {
    const std::uint32_t spelling = spelling_ids.add(spellings[key]);
    rare_types.resize(spelling_ids.size());
    const bool is_rare = key_counts[key] < least_count || types() > most_frequent_keys;
    type_of_key_[key] = is_rare && rare_types[spelling] != 0 ? rare_types[spelling] : types();
    if (is_rare) {
      rare_types[spelling] = type_of_key_[key];
    } else {
      ++first_rare_type_;
    }
    if (type_of_key_[key] == types()) {
      frequencies_.push_back(0);
      spellings_.push_back(spelling);
    }
    frequencies_[type_of_key_[key]] += key_counts[key];
  }
  spelling_count_ = spelling_ids.size();

  std::vector<CountTable::Event> pairs;
  for (const CodedSentence* sentence : sentences) {
    std::uint32_t previous = 0;
    for (const WordId form : sentence->forms) {
      const std::uint32_t type = type_of(words.key_of_form[form]);
      pairs.push_back({std::exchange(previous, type), type, 1});
    }
    pairs.push_back({previous, 0, 1});
  }
  following_ = CountTable(pairs);
  for (CountTable::Event& pair : pairs) std::swap(pair.row, pair.column);
  preceding_ = CountTable(pairs);
}

/// The counts of class pairs, kept up to date as types move between classes.
class Exchange {
 public:
  Exchange(const WordGraph& graph, std::size_t classes)
      : graph_(graph),
        size_(classes + 1),
        class_of_(graph.types(), classes),
        pairs_(size_ * size_),
        totals_(size_),
        members_(size_),
        spellings_(graph.spelling_count_ * size_),
        after_(size_),
        before_(size_) {
    std::iota(class_of_.begin(), class_of_.begin() + std::min(classes, graph.types()), 0);
    for (std::size_t type = 0; type < graph.types(); ++type) {
      const CountTable::Row row = graph.following_[type];
      for (std::size_t index = 0; index < row.size(); ++index) {
        pair(class_of_[type], class_of_[row.columns[index]]) += row.counts[index];
      }
      enrol(type, 1);
    }
  }

  /// Moves a type to the class that suits it best. Returns whether that is another.
  bool reassign(std::size_t type) {
    take_out(type);
    Label best = class_of_[type];
    double best_gain = gain(type, best);
    for (Label candidate = 1; candidate < size_; ++candidate) {
      if (const double value = gain(type, candidate); value > best_gain) {
        best = candidate;
        best_gain = value;
      }
    }
    const bool has_moved = std::exchange(class_of_[type], best) != best;
    move(type, 1);
    return has_moved;
  }

  /// The classes that suit a type, the best first.
  void rank(std::size_t type, std::vector<Candidate>& candidates) {
    take_out(type);
    candidates.clear();
    const double own_gain = gain(type, class_of_[type]);
    const double occurrences = graph_.frequencies_[type] + 1;
    for (Label candidate = 1; candidate < size_; ++candidate) {
      candidates.push_back(
          {candidate,
           static_cast<float>(sharpness * (gain(type, candidate) - own_gain) / occurrences)});
    }
    move(type, 1);
    softmax(candidates);
    keep_heaviest(candidates, most_classes_per_type, 0);
    normalise(candidates);
  }

 private:
  /// How often one type has each class on one side of it.
  struct Neighbours {
    explicit Neighbours(std::size_t size) : counts(size) {}

    void gather(CountTable::Row row, std::size_t type, std::span<const Label> class_of) {
      for (const Label seen : classes) counts[seen] = 0;
      classes.clear();
      itself = row.count(type);
      for (std::size_t index = 0; index < row.size(); ++index) {
        if (row.columns[index] == type) continue;
        const Label neighbour = class_of[row.columns[index]];
        if (counts[neighbour] == 0) classes.push_back(neighbour);
        counts[neighbour] += row.counts[index];
      }
    }

    std::vector<double> counts;
    std::vector<Label> classes;
    double itself = 0;
  };

  double& pair(Label first, Label second) { return pairs_[first * size_ + second]; }

  void enrol(std::size_t type, double sign) {
    const Label own = class_of_[type];
    totals_[own] += sign * graph_.frequencies_[type];
    members_[own] += sign;
    spellings_[graph_.spellings_[type] * size_ + own] += sign;
  }

  void take_out(std::size_t type) {
    after_.gather(graph_.following_[type], type, class_of_);
    before_.gather(graph_.preceding_[type], type, class_of_);
    move(type, -1);
  }

  void move(std::size_t type, double sign) {
    const Label own = class_of_[type];
    for (const Label next : after_.classes) pair(own, next) += sign * after_.counts[next];
    for (const Label previous : before_.classes) {
      pair(previous, own) += sign * before_.counts[previous];
    }
    pair(own, own) += sign * after_.itself;
    enrol(type, sign);
  }

  /// What the log-likelihood gains if a type that is in no class joins `own`.
  double gain(std::size_t type, Label own) {
    double sum = growth(pair(own, own), after_.counts[own] + before_.counts[own] + after_.itself);
    for (const Label next : after_.classes) {
      if (next != own) sum += growth(pair(own, next), after_.counts[next]);
    }
    for (const Label previous : before_.classes) {
      if (previous != own) sum += growth(pair(previous, own), before_.counts[previous]);
    }
    const double alike = spellings_[graph_.spellings_[type] * size_ + own];
    return sum - 2 * growth(totals_[own], graph_.frequencies_[type]) +
           spelling_weight * std::log((alike + spelling_prior) * (members_[own] + 1) /
                                      (members_[own] + spelling_prior * graph_.spelling_count_));
  }

  const WordGraph& graph_;
  std::size_t size_;
  std::vector<Label> class_of_;
  std::vector<double> pairs_;
  std::vector<double> totals_;
  std::vector<double> members_;
  std::vector<double> spellings_;
  Neighbours after_;
  Neighbours before_;
};

Lattice WordGraph::cluster(std::size_t classes) const {
  Exchange exchange(*this, classes);
  for (std::size_t sweep = 0; sweep < most_sweeps; ++sweep) {
    std::size_t moves = 0;
    for (std::size_t type = 1; type < types(); ++type) moves += exchange.reassign(type) ? 1 : 0;
    if (moves == 0) break;
  }
  Lattice ranked;
  std::vector<Candidate> candidates{{edge, 1}};
  for (std::size_t type = 0; type < types(); ++type) {
    if (type > 0) exchange.rank(type, candidates);
    ranked.add_row(candidates);
  }
  return ranked;
}

void add_word_classes(Corpus& corpus, const Execution& execution) {
  execution.progress->begin("Clustering words", 0);
  WordList& words = corpus.inventory.words;
  const std::vector<const CodedSentence*> sentences = corpus.all();
  const auto raw = std::span(sentences).last(corpus.raw.size());
  const WordGraph graph(raw, words, least_classed_count);
  words.clusterings.resize(clusterings);
  parallel_for(execution.threads, clusterings, [&](std::size_t index) {
    const Lattice classes = graph.cluster(fewest_classes << index);
    for (WordId key = 0; key < words.keys.size(); ++key) {
      words.clusterings[index].push_back(
          graph.is_rare(key) ? 0 : classes[graph.type_of(key)].front().label);
    }
  });
}

}  // namespace interlin::tagger
