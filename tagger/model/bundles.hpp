#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "interlin/io/model_file.hpp"
#include "tagger/model/tag_list.hpp"
#include "tagger/model/word_list.hpp"

namespace interlin::tagger {

/// A tag together with all the features of a word: NOUN with `Case=Dat|Number=Plur`.
using Bundle = Label;
/// One `Name=Value`, whatever the tag.
using Part = std::uint32_t;

/// More distinct bundles than this mean that the column does not hold features.
inline constexpr std::size_t most_bundles = 20'000;

/// A model's bundles, those of each tag side by side, and the commonest of them first.
class Bundles {
 public:
  /// Add them in that order. `features` is empty for none.
  void add(Label tag, std::string_view features);

  std::size_t size() const { return tags_.size(); }
  Label tag(Bundle bundle) const { return tags_[bundle]; }
  std::string_view features(Bundle bundle) const { return features_[bundle]; }
  Bundle first_of(Label tag) const { return firsts_[tag]; }
  std::size_t count_of(Label tag) const {
    return (tag + 1 < firsts_.size() ? firsts_[tag + 1] : size()) - firsts_[tag];
  }

  std::size_t part_count() const { return part_names_.size(); }
  /// Sorted by their attribute.
  std::span<const Part> parts(Bundle bundle) const { return parts_[bundle]; }
  /// The number of a part's name, such as Case.
  std::uint32_t attribute(Part part) const { return attributes_[part]; }

  void save(io::ModelWriter& writer) const;
  /// Unless there are none at all, each of the `tags` has one.
  static Bundles load(io::ModelReader& reader, const TagList& tags);

 private:
  std::vector<Label> tags_;
  text::StringList features_;
  std::vector<Bundle> firsts_;
  Rows<Part> parts_;
  text::Vocabulary part_names_;
  text::Vocabulary attribute_names_;
  std::vector<std::uint32_t> attributes_;
};

/// Leaves the few that are worth choosing among, with their probabilities, the likeliest first.
void keep_likely_bundles(std::vector<Candidate>& candidates);

/// Whether text can stand in a column of CoNLL-U.
bool fits_a_column(std::string_view text);

/// What a corpus says of one form, and how often.
struct Analysis {
  WordId form = 0;
  Bundle bundle = 0;
  /// `no_word` if it gives none.
  WordId lemma = no_word;
  std::uint32_t count = 1;
};

/// The analyses of a corpus, by the keys of their forms.
class Analyses {
 public:
  Analyses() = default;
  /// Adds up those that are the same.
  Analyses(std::vector<Analysis> analyses, const WordList& words);

  /// The commonest first. `key` may be `no_word`.
  std::span<const Analysis> of_key(WordId key) const {
    return key < by_key_.size() ? by_key_[key] : std::span<const Analysis>();
  }
  std::span<const Analysis> all() const { return by_key_.items(); }

 private:
  Rows<Analysis> by_key_;
};

}  // namespace interlin::tagger
