#pragma once

#include <span>
#include <string>
#include <string_view>

#include "interlin/tagger/treebanks.hpp"

namespace interlin::tagger {

/// The text of treebanks.tsv.
extern const std::string_view built_in_table;

/// "german-gsd" for "UD_German-GSD" and "de" for "DE": what a model is kept under.
std::string plain_name(std::string_view name);

/// The first that has this code, name, or language in its name; or that starts its files' names.
const Treebank* find_treebank(std::span<const Treebank> all, std::string_view name);

}  // namespace interlin::tagger
