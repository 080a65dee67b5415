#include "tagger/training/encoder_training.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>
#include <ranges>
#include <utility>

#include <fmt/format.h>

#include "interlin/classifier/random.hpp"
#include "interlin/error.hpp"
#include "interlin/text/personal_data.hpp"
#include "tagger/encoding/opinions.hpp"
#include "tagger/model/hmm_decoder.hpp"
#include "tagger/training/corpus.hpp"
#include "tagger/training/counting.hpp"

namespace interlin::tagger {
namespace {

/// The vectors of training are held in memory, so a larger corpus gives a sample.
constexpr std::size_t most_encoded_words = 150'000;

bool is_held_out(std::size_t sentence) { return fold_of(sentence) == run_folds - 1; }

struct EncodedWord {
  std::size_t sentence;
  std::size_t step;
  Label tag;
  /// `no_word` where the corpus has no features.
  Bundle bundle;
};

std::vector<std::size_t> sample_of(std::span<const CodedSentence> sentences, std::size_t& words) {
  std::vector<std::size_t> sample;
  classifier::Random random;
  for (const std::size_t index : classifier::shuffled_indices(sentences.size(), random)) {
    if (words >= most_encoded_words) break;
    sample.push_back(index);
    words += sentences[index].forms.size();
  }
  return sample;
}

/// The labelled words that the encoder knows, with their vectors.
class EncodedSample {
 public:
  EncodedSample(Encoder& encoder, const EncoderExamples& examples, Progress& progress)
      : examples_(examples), progress_(progress) {
    for (const std::vector<Analysis>& sentence : examples.analysed) {
      std::vector<WordId> forms(sentence.size());
      std::ranges::transform(sentence, forms.begin(), &Analysis::form);
      analyses_.try_emplace(std::move(forms), sentence);
    }
    std::size_t total = 0;
    std::vector<std::size_t> sample = sample_of(examples.labelled, total);
    progress.begin("Encoding", total);
    const auto length = [&](std::size_t each) { return examples.labelled[each].forms.size(); };
    for (const std::span<const std::size_t> batch : encoder_batches(sample, length)) {
      const std::vector<TokenVectors> answers = encode(encoder, forms_of(batch), vectors_.width);
      vectors_.values.reserve(total * vectors_.width);
      std::size_t count = 0;
      for (std::size_t index = 0; index < batch.size(); ++index) {
        count += length(batch[index]);
        add(batch[index], answers[index]);
      }
      progress.advance(count);
    }
  }

  std::size_t size() const { return words_.size(); }

  /// The commonest word that may stand in a model; empty if there is none.
  std::string commonest_word() const {
    const text::Vocabulary& forms = examples_.inventory.words.forms;
    std::vector<std::size_t> counts(forms.size());
    for (const EncodedWord& word : words_) {
      const WordId form = examples_.labelled[word.sentence].forms[word.step];
      counts[form] += text::is_personal(forms[form]) ? 0 : 1;
    }
    const auto most = std::ranges::max_element(counts);
    return *most == 0 ? "" : std::string(forms[most - counts.begin()]);
  }

  classifier::Probe fit(bool leaves_out) const {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < size(); ++row) {
      if (!leaves_out || !is_held_out(words_[row].sentence)) rows.push_back(row);
    }
    std::vector<Candidate> buffer;
    const auto slopes = [&](std::size_t row, std::span<float> scores) {
      opinion_of(scores, 1).turn_to_slopes(words_[row].tag, words_[row].bundle, buffer);
    };
    return classifier::Probe::fit(vectors_, rows,
                                  examples_.inventory.tags.size() + examples_.bundles.part_count(),
                                  slopes, progress_);
  }

  /// The say under which a probe and an HMM together best foresee the sentences that neither has
  /// seen. An encoder gets little if it does not know the language.
  float best_say() const {
    const Inventory& inventory = examples_.inventory;
    LabelledText others;
    for (std::size_t index = 0; index < examples_.completed.size(); ++index) {
      if (!is_held_out(index)) others.sentences.push_back(&examples_.completed[index]);
    }
    const CountedHmm hmm = count_hmm(others, inventory);
    HmmDecoder decoder(inventory, hmm);
    const classifier::Probe probe = fit(true);

    // Without evidence, the first wins.
    constexpr std::array says{1.0F, 0.85F, 0.7F, 0.55F, 0.4F, 0.3F, 0.2F, 0.1F, 0.0F};
    std::array<double, says.size()> likelihoods{};
    std::vector<float> scores(probe.columns());
    std::vector<Candidate> candidates;
    const Lattice* posteriors = nullptr;
    for (std::size_t row = 0; row < size(); ++row) {
      const auto [sentence, step, tag, bundle] = words_[row];
      if (!is_held_out(sentence)) continue;
      if (posteriors == nullptr || words_[row - 1].sentence != sentence) {
        decoder.assign(examples_.labelled[sentence].forms | std::views::transform([&](WordId form) {
                         return inventory.words.forms[form];
                       }));
        posteriors = &decoder.posteriors();
      }
      probe.score(vectors_[row], scores);
      for (std::size_t index = 0; index < says.size(); ++index) {
        candidates.assign((*posteriors)[step].begin(), (*posteriors)[step].end());
        opinion_of(scores, says[index]).reweigh_tags(candidates, false);
        likelihoods[index] +=
            std::log(1e-6 + std::ranges::find(candidates, tag, &Candidate::label)->weight);
      }
    }
    return says[std::ranges::max_element(likelihoods) - likelihoods.begin()];
  }

 private:
  Opinion opinion_of(std::span<float> scores, float say) const {
    return {scores, examples_.inventory.tags.size(), examples_.bundles, say};
  }

  std::vector<std::vector<std::string>> forms_of(std::span<const std::size_t> sentences) const {
    std::vector<std::vector<std::string>> batch;
    for (const std::size_t sentence : sentences) {
      const std::vector<WordId>& forms = examples_.labelled[sentence].forms;
      std::ranges::transform(forms, std::back_inserter(batch.emplace_back()), [&](WordId form) {
        return std::string(examples_.inventory.words.forms[form]);
      });
    }
    return batch;
  }

  void add(std::size_t index, const TokenVectors& vectors) {
    const CodedSentence& sentence = examples_.labelled[index];
    const auto found = analyses_.find(sentence.forms);
    for (std::size_t step = 0; step < sentence.forms.size(); ++step) {
      const Label tag = sentence.tags[step];
      if (tag == unlabelled || !vectors.append_unit(step, vectors_.values)) continue;
      const bool has_bundle =
          found != analyses_.end() && examples_.bundles.tag(found->second[step].bundle) == tag;
      words_.push_back({index, step, tag, has_bundle ? found->second[step].bundle : no_word});
    }
  }

  const EncoderExamples& examples_;
  Progress& progress_;
  std::map<std::vector<WordId>, std::span<const Analysis>> analyses_;
  std::vector<EncodedWord> words_;
  TokenVectors vectors_;
};

}  // namespace

EncoderModel train_encoder_model(const EncoderSource& source, const EncoderExamples& examples,
                                 Progress& progress) {
  const EncodedSample sample(*source.own, examples, progress);
  std::string landmark = sample.commonest_word();
  std::vector<float> vector =
      landmark.empty() ? std::vector<float>() : vector_alone(*source.own, landmark);
  classifier::Probe probe = sample.fit(false);
  if (vector.empty() || vector.size() != probe.width()) {
    throw Error(fmt::format("the encoder knows none of the tagged words; leave out {}",
                            setting("encoder")));
  }
  const float say = sample.best_say();
  progress.note(fmt::format("Encoded {} words", sample.size()));
  if (say < 0.5F)
    progress.warn("the encoder adds little to this corpus, so it has little or no say");
  return {source.name, std::move(landmark), std::move(vector), std::move(probe), say};
}

}  // namespace interlin::tagger
