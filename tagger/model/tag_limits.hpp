#pragma once

#include <span>
#include <string_view>

#include "interlin/io/model_file.hpp"
#include "interlin/tagger/lexicon.hpp"
#include "interlin/text/vocabulary.hpp"
#include "tagger/model/count_table.hpp"
#include "tagger/model/tag_list.hpp"

namespace interlin::tagger {

/// A lexicon in a model's own labels.
class TagLimits {
 public:
  /// Adds the words of `lexicon`, in place of any earlier entries for them. Throws Error for a tag
  /// that is not in `tags`.
  void add(const Lexicon& lexicon, const TagList& tags);

  /// The tags listed for a canonical form, in rising order; none if it is not listed.
  std::span<const Label> operator[](std::string_view form) const {
    return tags_[forms_.find(form)].columns;
  }

  const text::Vocabulary& forms() const { return forms_; }

  void save(io::ModelWriter& writer) const;
  static TagLimits load(io::ModelReader& reader, const TagList& tags);

 private:
  text::Vocabulary forms_;
  CountTable tags_;
};

}  // namespace interlin::tagger
