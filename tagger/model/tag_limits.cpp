#include "tagger/model/tag_limits.hpp"

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "tagger/model/spelling.hpp"

namespace interlin::tagger {

void TagLimits::add(const Lexicon& lexicon, const TagList& tags) {
  TagLimits merged;
  std::vector<CountTable::Event> entries;
  for (const auto& [word, names] : lexicon) {
    const text::WordId form = merged.forms_.add(canonical(word));
    for (const std::string& name : names) {
      const Label tag = tags.find(name);
      if (tag == text::no_word || tag == edge) {
        throw Error(
            fmt::format("the lexicon gives '{}' the tag '{}', which the model does not have; "
                        "correct it, or train with this lexicon",
                        word, name));
      }
      entries.push_back({form, tag, 1});
    }
  }
  for (text::WordId old = 0; old < forms_.size(); ++old) {
    if (merged.forms_.find(forms_[old]) != text::no_word) continue;
    const text::WordId form = merged.forms_.add(forms_[old]);
    for (const Label tag : tags_[old].columns) entries.push_back({form, tag, 1});
  }
  merged.tags_ = CountTable(entries);
  *this = std::move(merged);
}

void TagLimits::save(io::ModelWriter& writer) const {
  forms_.save(writer);
  tags_.save(writer);
}

TagLimits TagLimits::load(io::ModelReader& reader, const TagList& tags) {
  TagLimits limits;
  limits.forms_ = text::Vocabulary::load(reader);
  limits.tags_ =
      CountTable::load(reader, [&](Label tag) { return tag != edge && tag < tags.size(); });
  return limits;
}

}  // namespace interlin::tagger
