#pragma once

#include <map>
#include <set>
#include <string>
#include <variant>

namespace interlin::tagger {

/// A user's list of words, each with the only tags that it may have.
using Lexicon = std::map<std::string, std::set<std::string>>;

/// A lexicon, or the path of a file of `word<TAB>tag<TAB>tag...` lines.
using LexiconSource = std::variant<Lexicon, std::string>;

}  // namespace interlin::tagger
