#include "aligner/words/model/corrections.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "aligner/corpus/pair_batch.hpp"
#include "interlin/error.hpp"
#include "interlin/text/string_list.hpp"

namespace interlin::aligner {
namespace {

using Cell = std::array<std::uint32_t, 2>;

auto both_kinds(auto& pair) { return std::array{&pair.links, &pair.possible_links}; }

bool fits(const Correction& pair) {
  const auto is_within = [&](const Link& link) {
    return link.source < pair.tokens.source.size() && link.target < pair.tokens.target.size();
  };
  return std::max(pair.tokens.source.size(), pair.tokens.target.size()) <= max_sentence_tokens &&
         std::ranges::all_of(pair.links, is_within) &&
         std::ranges::all_of(pair.possible_links, is_within);
}

}  // namespace

void require_fit(const Correction& pair, std::size_t number) {
  if (fits(pair)) return;
  throw Error(fmt::format(
      "correction {} has a link outside its {} and {} tokens, or a side of more than {}; links "
      "count from 0, source first",
      number, pair.tokens.source.size(), pair.tokens.target.size(), max_sentence_tokens));
}

void Corrections::add(std::span<const Correction> corrections, const TextSettings& settings) {
  for (Correction pair : corrections) {
    for (const Side side : both_sides) {
      for (std::string& token : pair.tokens[side]) token = settings.word_of(token);
    }
    keep(std::move(pair));
  }
}

void Corrections::keep(Correction pair) {
  for (Links* links : both_kinds(pair)) {
    for (Link& link : *links) link = {link.source, link.target};
    std::ranges::sort(*links);
    links->erase(std::unique(links->begin(), links->end()), links->end());
  }
  Key key;
  for (const Side side : both_sides) {
    for (std::string& word : pair.tokens[side])
      key.add(side, Key::hash_of(word = std::string(in_public(word))));
  }
  const auto [entry, is_new] = indices_.try_emplace(key.value(), pairs_.size());
  if (is_new) pairs_.emplace_back();
  pairs_[entry->second] = std::move(pair);
}

Corrections Corrections::swapped() const {
  Corrections result;
  for (Correction pair : pairs_) {
    std::swap(pair.tokens.source, pair.tokens.target);
    for (Links* links : both_kinds(pair)) {
      for (Link& link : *links) std::swap(link.source, link.target);
    }
    result.keep(std::move(pair));
  }
  return result;
}

void Corrections::save(io::ModelWriter& writer) const {
  writer.write(std::uint64_t{pairs_.size()});
  for (const Correction& pair : pairs_) {
    for (const Side side : both_sides) {
      text::StringList words;
      for (const std::string& word : pair.tokens[side]) words.push_back(word);
      words.save(writer);
    }
    for (const Links* links : both_kinds(pair)) {
      std::vector<Cell> cells;
      for (const Link& link : *links) cells.push_back({link.source, link.target});
      writer.write(cells);
    }
  }
}

void Corrections::load(io::ModelReader& reader) {
  std::uint64_t count = 0;
  for (reader.read(count); count > 0; --count) {
    Correction pair;
    for (const Side side : both_sides) {
      text::StringList words;
      words.load(reader);
      for (std::size_t word = 0; word < words.size(); ++word)
        pair.tokens[side].emplace_back(words[word]);
    }
    for (Links* links : both_kinds(pair)) {
      std::vector<Cell> cells;
      reader.read(cells);
      for (const auto& [source, target] : cells) links->push_back({source, target});
    }
    reader.require(fits(pair), "a corrected link is out of range");
    keep(std::move(pair));
  }
}

}  // namespace interlin::aligner
