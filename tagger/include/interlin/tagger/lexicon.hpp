#pragma once

#include <map>
#include <set>
#include <string>
#include <variant>

#include "interlin/options/option.hpp"

namespace interlin::tagger {

/// A user's list of words, each with the only tags that it may have.
using Lexicon = std::map<std::string, std::set<std::string>>;

/// A lexicon, or the path of a file of `word<TAB>tag<TAB>tag...` lines.
using LexiconSource = std::variant<Lexicon, std::string>;

inline Option lexicon_row(LexiconSource& lexicon) {
  return {"lexicon", Option::Kind::input, "FILE",
          "word<TAB>tag<TAB>tag... lines: the only tags those words may have",
          [&lexicon](const std::string& path) { lexicon = path; }};
}

}  // namespace interlin::tagger
