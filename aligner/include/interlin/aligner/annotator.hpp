#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace interlin::aligner {

/// A token's universal part of speech, and its lemma. Either may be empty.
struct Annotation {
  std::string tag;
  std::string lemma = {};
};

/// Gives one annotation for each token of a sentence. Many threads call it at once.
struct Annotator : std::function<std::vector<Annotation>(std::span<const std::string> tokens)> {
  using function::function;

  /// The files that it was loaded from, which no result may replace.
  std::vector<std::string> inputs;
};

/// For an `interlin::tagger::Tagger`, which this library does not otherwise know.
template <class Tagger>
Annotator annotator_of(const Tagger& tagger) {
  Annotator annotator = [tagger](std::span<const std::string> tokens) {
    std::vector<Annotation> annotations;
    for (auto& word : tagger.tag_tokens(tokens).words) {
      annotations.push_back({std::move(word.tag), std::move(word.lemma)});
    }
    return annotations;
  };
  annotator.inputs = tagger.inputs();
  return annotator;
}

}  // namespace interlin::aligner
