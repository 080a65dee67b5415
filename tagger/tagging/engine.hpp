#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <string_view>
#include <vector>

#include "interlin/segment/passages.hpp"
#include "interlin/tagger/sentence.hpp"
#include "tagger/encoding/shared_encoder.hpp"
#include "tagger/tagging/model.hpp"

namespace interlin::tagger {

/// How many sentences are worth one call of `Engine::tag`.
inline constexpr std::size_t batch_sentences = 256;

/// What becomes of the tags that words come with.
enum class GivenTags { replaced, kept };
/// How much of a word's analysis is wanted. The rest is not worked out.
enum class Columns { tag, morphology, all };

/// A model at work. It lends each caller a set of caches, so any number of threads may share it.
class Engine {
 public:
  /// A model that was trained with an encoder does without if none is given.
  explicit Engine(Model model, std::shared_ptr<SharedEncoder> encoder = {});
  ~Engine();

  const Model& model() const { return model_; }
  const std::shared_ptr<SharedEncoder>& encoder() const { return encoder_; }
  const TagList& tags() const { return model_.inventory.tags; }
  /// Whether training met this word, in this letter case.
  bool knows(std::string_view word) const;

  /// Replaces `sentences` with those of the passages, on the caller's thread.
  void cut(std::span<const segment::Passage> passages, std::vector<Sentence>& sentences) const;
  /// Sets all that the model knows of each word, on the caller's thread. A sentence with neither
  /// text nor multiwords holds tokens: one that is several words gets the analysis of their head.
  /// A kept tag that the model lacks has no say in the rest.
  void tag(std::span<Sentence> sentences, GivenTags given = GivenTags::replaced,
           Columns columns = Columns::all) const;

 private:
  class Worker;

  std::unique_ptr<Worker> borrow() const;
  void give_back(std::unique_ptr<Worker> worker) const;

  const Model model_;
  const std::shared_ptr<SharedEncoder> encoder_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace interlin::tagger
