#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/io/byte_source.hpp"
#include "interlin/segment/conventions.hpp"
#include "tagger/core/sentence.hpp"
#include "tagger/model/lexicon.hpp"

namespace interlin::tagger {

struct Model;

/// A trained model, ready to apply. Copies share the model, and any number of threads may call one
/// tagger at once. `Trainer` makes new ones.
class Tagger {
 public:
  explicit Tagger(Model model);

  /// Throws Error for a file that is damaged, or is not a tagger's.
  static Tagger load(const std::string& path);
  static Tagger load(io::ByteSource& bytes, const std::string& name);
  void save(const std::string& path) const;
  /// Passes the bytes of a model file to `sink`, piece by piece.
  void write(const std::function<void(std::string_view)>& sink) const;

  /// A tagger that also limits the listed words to their listed tags. Throws Error for a tag that
  /// the model does not have.
  Tagger with_lexicon(const Lexicon& lexicon) const;

  /// Sets each word's tag and its probability.
  void tag(std::span<Sentence> sentences) const;
  /// Tags one sentence of tokens. Offsets refer to the tokens joined by spaces.
  Sentence tag_tokens(std::span<const std::string> tokens) const;
  /// Cuts running text into sentences and words, and tags them. Offsets refer to `text`.
  std::vector<Sentence> tag_text(std::string_view text, bool sentence_per_line = false) const;

  Tagset tagset() const;
  /// Whether the tags are classes that were found without labels.
  bool is_induced() const;
  /// The tags' names, from number 1 on.
  const TagList& tags() const;
  /// Whether training met this word, in this letter case.
  bool knows(std::string_view word) const;
  const segment::Conventions& conventions() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace interlin::tagger
