#pragma once

#include <map>
#include <span>
#include <string>

#include "interlin/io/model_file.hpp"
#include "interlin/tagger/sentence.hpp"
#include "tagger/model/tag_limits.hpp"

namespace interlin::tagger {

/// The words that always have one tag where they lean on another within a token, as Portuguese `o`
/// is a pronoun in `viu-o`, whatever it is elsewhere.
class Clitics {
 public:
  /// Gathers the evidence.
  class Counter {
   public:
    void add(const Sentence& sentence);
    Clitics finish(const TagList& tags) const;

   private:
    /// By name, then by tag.
    std::map<std::string, std::map<std::string, std::size_t>> counts_;
  };

  /// Sets the tag of each such word of the sentence, unless `tags` has another than `edge` for it.
  void settle(const Sentence& sentence, std::span<Label> tags) const;

  void save(io::ModelWriter& writer) const { tags_.save(writer); }
  void load(io::ModelReader& reader, const TagList& tags) { tags_ = TagLimits::load(reader, tags); }

 private:
  TagLimits tags_;
};

}  // namespace interlin::tagger
