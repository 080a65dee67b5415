#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/execution/encoder_source.hpp"
#include "interlin/execution/execution.hpp"
#include "interlin/tagger/formats.hpp"
#include "interlin/tagger/lexicon.hpp"
#include "interlin/tagger/linked_pair.hpp"
#include "interlin/tagger/scores.hpp"
#include "interlin/tagger/sentence.hpp"

namespace interlin::tagger {

class Engine;

struct TextOptions {
  /// Whether each line is one sentence.
  bool sentence_per_line = false;
};

inline OptionTable table_of(TextOptions& options) {
  return {option::flag("sentence_per_line", options.sentence_per_line,
                       "take each line as one sentence")};
}

struct TaggingOptions {
  InputOptions input = {};
  /// None: the output's extension tells. Failing that it is CoNLL-U, or vertical if all input is.
  std::optional<Format> output_format = {};
  /// Whether the input's tags stay, and decide the lemmas and the features.
  bool keep_tags = false;
};

inline OptionTable table_of(TaggingOptions& options) {
  return OptionTable{
             option::output_format(options.output_format, output_formats, "the output's format"),
             option::flag("keep_tags", options.keep_tags,
                          "keep the input's tags, and give lemmas and features for them")} +
         table_of(options.input);
}

struct EvaluationOptions {
  /// The CoNLL-U column of the gold tags. None: the model's own, or UPOS for induced classes.
  std::optional<Tagset> tagset = {};
  InputOptions input = {};
};

inline OptionTable table_of(EvaluationOptions& options) {
  return OptionTable{option::choice("tagset", options.tagset, tagset_names,
                                    "the gold column, if not the model's own")} +
         without(table_of(options.input), {"sentence_per_line"});
}

struct TaggedTotals {
  std::size_t sentences = 0;
  std::size_t words = 0;
};

struct ProjectedTotals {
  std::size_t words = 0;
  std::size_t labelled_words = 0;
};

/// A trained model, ready to apply. Copies share the model, and any number of threads may call one
/// tagger at once.
///
/// The path "-" is standard input or output. An output file appears whole or not at all, and may be
/// neither an input of the call nor a file that the tagger was made from.
class Tagger {
 public:
  /// Throws Error for a file that is damaged, or is not a tagger's. A model that was trained with
  /// an encoder loads the one that it names, unless `encoder` says where that is now.
  static Tagger load(const std::string& path, const Execution& execution = {},
                     const EncoderSource& encoder = {});
  /// May replace the file that the tagger was loaded from.
  void save(const std::string& path) const;

  /// The same with the bytes of a model file in memory. Errors call them `name`.
  static Tagger from_bytes(std::string_view bytes, const std::string& name = "the model",
                           const Execution& execution = {}, const EncoderSource& encoder = {});
  std::string to_bytes() const;

  /// A tagger that also limits the listed words to their listed tags. `encoding` is that of a file;
  /// empty for UTF-8. Throws Error for a tag that the model does not have.
  Tagger with_lexicon(const LexiconSource& lexicon, const std::string& encoding = {}) const;

  /// Sets each word's tag and its probability, and its lemma, features and XPOS if the model has
  /// them.
  void tag(std::span<Sentence> sentences, const Execution& execution = {}) const;
  /// The same, but a word that has a tag keeps it, and gets the rest to suit that tag.
  void analyse(std::span<Sentence> sentences, const Execution& execution = {}) const;
  /// Tags one sentence of tokens. Offsets refer to the tokens joined by spaces.
  Sentence tag_tokens(std::span<const std::string> tokens) const;
  /// Cuts running text into sentences and words, and tags them. Offsets refer to `text`.
  std::vector<Sentence> tag_text(std::string_view text, const TextOptions& options = {},
                                 const Execution& execution = {}) const;

  /// Tags files and folders into one output, and answers a pipe as its sentences arrive. Only a
  /// document is held whole. CoNLL-U or vertical text that stays in its format keeps all but its
  /// tags.
  TaggedTotals tag_files(const std::vector<std::string>& paths, const std::string& output_path,
                         const TaggingOptions& options = {}, const Execution& execution = {}) const;

  /// Tags the words of `gold`, and counts those that have a gold tag. Throws Error if the model has
  /// none of those tags.
  Scores evaluate(const std::vector<Source>& gold, const EvaluationOptions& options = {},
                  const Execution& execution = {}) const;

  /// The same from the text that the gold's tokens spell, so that the cutting is scored too.
  TextScores evaluate_from_text(const std::vector<Source>& gold,
                                const EvaluationOptions& options = {},
                                const Execution& execution = {}) const;

  /// Tags the source side of each pair, and writes the target side as CoNLL-U with the tags that
  /// cross the links. A sentence's id is its pair's number, from 1. Throws Error for a link outside
  /// its pair.
  ProjectedTotals project(const NextLinkedPair& next_pair, const std::string& output_path,
                          const Execution& execution = {}) const;

  /// The files that it was loaded or trained from, which no result may replace.
  std::vector<std::string> inputs() const;

  Tagset tagset() const;
  /// Whether the tags are classes that were found without labels.
  bool is_induced() const;
  bool has_features() const;
  bool has_lemmas() const;
  /// The most frequent first.
  std::vector<std::string> tags() const;
  /// Whether training met this word, in this letter case.
  bool knows(std::string_view word) const;

 private:
  friend class TextTagger;
  friend class Trainer;

  explicit Tagger(std::shared_ptr<const Engine> engine);
  void remember_input(const std::string& path);

  std::shared_ptr<const Engine> engine_;
  /// The absolute paths of what it was made from: its model file if any, and corpora and lexicons.
  std::string model_path_;
  std::vector<std::string> input_paths_;
};

}  // namespace interlin::tagger
