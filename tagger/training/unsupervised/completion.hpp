#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "interlin/execution/execution.hpp"
#include "tagger/training/corpus.hpp"

namespace interlin::tagger {

/// Fully labelled sentences to count a model from.
struct Completion {
  std::vector<CodedSentence> sentences;
  /// What raw text says about the tags of words that no label covers, as counts by form.
  std::vector<CountTable::Event> guessed_tags = {};
};

struct CompletionOptions {
  /// None: as many passes as suit the kind of evidence.
  std::optional<std::size_t> iterations = {};
  /// If set, its answer is shown beside each pass's likelihood.
  std::function<std::string(const Completion&)> assess = nullptr;
};

/// Supplies the tags that a corpus lacks, by Baum-Welch. It starts from the labels if there are
/// any, else from the lexicon, else from word classes.
Completion complete(const Corpus& corpus, const CompletionOptions& options,
                    const Execution& execution);

}  // namespace interlin::tagger
