#include "aligner/words/encoding/encode_pairs.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "aligner/words/encoding/similarity.hpp"

namespace interlin::aligner {
namespace {

using Tokens = std::vector<std::string>;

/// The pairs whose text is held at once.
constexpr std::size_t pairs_in_round = 10'000;
/// For the vectors of sentences that a later pair has too. Past it, they are encoded again.
constexpr std::size_t most_kept_values = std::size_t{1} << 24;

/// Some pairs, and their distinct sentences.
class Round {
 public:
  void add(std::uint64_t key, const PairBatch& batch, std::size_t pair) {
    Pair& added = pairs_.emplace_back(Pair{key, {}, 0});
    for (const Side side : both_sides) {
      Tokens tokens;
      for (const FormId form : batch.sides[side][pair])
        tokens.emplace_back(batch.sides[side].forms[form]);
      added.tokens += tokens.size();
      const auto [place, is_new] = numbers_.try_emplace(tokens, sentences_.size());
      if (is_new) sentences_.push_back({std::move(tokens)});
      added.sentences[side] = place->second;
      ++sentences_[place->second].uses;
    }
  }
  std::size_t size() const { return pairs_.size(); }

  /// Returns how many pairs the encoder could not take.
  std::size_t encode(Encoder& encoder, EncoderFactors& factors, Progress& progress) {
    std::size_t refused = 0;
    for (const std::span<const Pair> batch : encoder_batches(pairs_, &Pair::tokens)) {
      ask(encoder, batch);
      for (const Pair& pair : batch) {
        const TokenVectors& source = sentences_[pair.sentences.source].vectors;
        const TokenVectors& target = sentences_[pair.sentences.target].vectors;
        if (source.size() == 0 || target.size() == 0) {
          ++refused;
        } else {
          factors.add(pair.key, factors_of(source, target));
        }
      }
      release(batch);
      progress.advance(batch.size());
    }
    return refused;
  }

 private:
  struct Pair {
    std::uint64_t key;
    BySide<std::size_t> sentences;
    std::size_t tokens;
  };
  struct Sentence {
    Tokens tokens;
    std::size_t uses = 0;
    bool is_encoded = false;
    TokenVectors vectors = {};
  };

  void ask(Encoder& encoder, std::span<const Pair> pairs) {
    std::vector<Sentence*> asked;
    std::vector<Tokens> tokens;
    for (const Pair& pair : pairs) {
      for (const Side side : both_sides) {
        Sentence& sentence = sentences_[pair.sentences[side]];
        if (std::exchange(sentence.is_encoded, true)) continue;
        asked.push_back(&sentence);
        tokens.push_back(sentence.tokens);
      }
    }
    std::vector<TokenVectors> answers = interlin::encode(encoder, tokens, width_);
    for (std::size_t index = 0; index < asked.size(); ++index) {
      kept_values_ += answers[index].values.size();
      asked[index]->vectors = std::move(answers[index]);
    }
  }

  void release(std::span<const Pair> pairs) {
    for (const Pair& pair : pairs) {
      for (const Side side : both_sides) {
        Sentence& sentence = sentences_[pair.sentences[side]];
        if (--sentence.uses > 0 && kept_values_ <= most_kept_values) continue;
        kept_values_ -= std::exchange(sentence.vectors, {}).values.size();
        sentence.is_encoded = false;
      }
    }
  }

  std::vector<Pair> pairs_;
  std::vector<Sentence> sentences_;
  absl::flat_hash_map<Tokens, std::size_t> numbers_;
  std::size_t kept_values_ = 0;
  std::size_t width_ = 0;
};

/// Calls `visit(key, batch, pair)` for each pair that is to be encoded. Returns whether those are
/// all.
template <class Visit>
bool choose_pairs(const Corpus& corpus, std::span<const PairBatch> sample, std::size_t most,
                  Visit visit) {
  absl::flat_hash_set<std::uint64_t> chosen;
  const auto offer = [&](const PairBatch& batch) {
    for (std::size_t pair = 0; pair < batch.size(); ++pair) {
      const std::uint64_t key = EncoderFactors::key_of(batch, pair);
      if (batch.cells(pair) == 0 || !chosen.insert(key).second) continue;
      if (chosen.size() > most) return false;
      visit(key, batch, pair);
    }
    return true;
  };
  bool has_room = std::ranges::all_of(sample, offer);
  PairBatch batch;
  for (std::size_t index = 0; has_room && index < corpus.batch_count(); ++index) {
    corpus.load(index, batch);
    has_room = offer(batch);
  }
  return has_room;
}

}  // namespace

EncoderOptions with_loaded_encoder(EncoderOptions options, const Execution& execution) {
  options.own = open_encoder(options, execution);
  return options;
}

EncoderFactors encode_pairs(const Corpus& corpus, std::span<const PairBatch> sample,
                            const EncoderOptions& options, const Execution& execution) {
  EncoderFactors factors;
  if (!options.own) return factors;
  Progress& progress = *execution.progress;
  std::size_t count = 0;
  const bool is_all = choose_pairs(corpus, sample, options.pairs, [&](const auto&...) { ++count; });
  progress.begin("encoding", count);

  std::size_t refused = 0;
  Round round;
  const auto finish_round = [&] {
    refused += std::exchange(round, {}).encode(*options.own, factors, progress);
  };
  choose_pairs(corpus, sample, options.pairs,
               [&](std::uint64_t key, const PairBatch& batch, std::size_t pair) {
                 round.add(key, batch, pair);
                 if (round.size() == pairs_in_round) finish_round();
               });
  finish_round();

  if (temper(factors) < 0.5F)
    progress.warn(
        "the encoder finds little in common between the two sides, so it has little or no say");
  std::string summary = fmt::format("encoded pairs: {}", count - refused);
  if (refused > 0) summary += fmt::format("; too long for the encoder: {}", refused);
  if (!is_all)
    summary += fmt::format("; to encode the rest too, raise {}", setting("encoded_pairs"));
  progress.note(spell_settings(summary, execution.spelling));
  return factors;
}

}  // namespace interlin::aligner
