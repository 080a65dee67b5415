#include "aligner/glossary/terms/phrases.hpp"

#include <algorithm>

#include "interlin/text/hash.hpp"

namespace interlin::aligner {
namespace {

/// Calls `visit(key, run)` for each run that has the shape of a term.
template <class Visit>
void for_each_candidate(const Line& line, Visit visit) {
  std::string key;
  for (std::uint32_t first = 0; first < line.size(); ++first) {
    if (line[first].word == no_word || line.is_glued_before(first)) continue;
    if (line.is_function_word(first) && !line.is_glued_before(first + 1)) continue;
    key.clear();
    std::size_t words = 0;
    for (std::uint32_t last = first;
         last < std::min<std::size_t>(line.size(), first + most_run_tokens); ++last) {
      words += line[last].is_mark ? 0 : 1;
      if (words > most_term_words || (last > first && !line.continues_run(last))) break;
      line.extend_key(key, last);
      const bool may_end = line.is_glued_before(last) ||
                           (line[last].word != no_word && !line.is_function_word(last));
      if (may_end && !line.is_glued_before(last + 1)) visit(key, Run{first, last + 1});
    }
  }
}

}  // namespace

Phrases::Phrases(std::span<const std::string> listed, const Headwords& words) {
  for (const std::string& phrase : listed) add_listed(key_of_phrase(phrase, words));
}

void Phrases::add_listed(const std::string& key) {
  keys_.add(key);
  sorted_keys_.insert(key);
}

bool Phrases::starts_a_phrase(std::string_view key) const {
  const auto next = sorted_keys_.lower_bound(key);
  return !key.empty() && next != sorted_keys_.end() && next->starts_with(key);
}

Phrases::Phrases(LinkedCorpus& corpus, Side side, std::size_t least_pairs) {
  // Counted by their hashes, in bounded memory; one that shares its counter is only counted again.
  std::size_t tokens = 0;
  for (text::WordId word = 0; word < corpus.words[side].size(); ++word)
    tokens += corpus.words[side][word].frequency;
  std::vector<std::uint8_t> counts(std::min(16 * tokens + 1024, corpus.budget.counters));
  corpus.text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    if (!pair.is_first) return;
    for_each_candidate(Line(pair, side, corpus.words[side]), [&](const std::string& key, Run run) {
      std::uint8_t& count = counts[text::hash_of(key) % counts.size()];
      count += count < UINT8_MAX ? 1 : 0;
      if (count < std::clamp<std::size_t>(least_pairs, run.size() > 1 ? 2 : 1, UINT8_MAX)) return;
      if (keys_.size() * bytes_per_phrase < corpus.budget.phrases) {
        keys_.add(key);
      } else {
        corpus.has_all = false;
      }
    });
  });
}

void Phrases::find_in(const Line& line, const Visit& visit) const {
  if (sorted_keys_.empty()) {
    for_each_candidate(line, [&](const std::string& key, Run run) { offer(key, run, visit); });
    return;
  }
  for (std::uint32_t first = 0; first < line.size(); ++first) {
    if (may_start(line, first) && !line.is_glued_before(first))
      find_listed_from(line, first, visit);
  }
}

void Phrases::offer(const std::string& key, Run run, const Visit& visit) const {
  if (const text::WordId phrase = keys_.find(key); phrase != no_word) visit(phrase, run);
}

void Phrases::find_listed_from(const Line& line, std::uint32_t first, const Visit& visit) const {
  std::vector<std::string> readings;
  std::vector<std::string> open(1);
  for (std::uint32_t last = first; last < line.size() && !open.empty(); ++last) {
    if (last > first && !line[last].is_mark && !line.continues_run(last)) break;
    readings.clear();
    read_token(line, last, readings);
    const std::size_t before = open.size();
    for (std::size_t index = 0; index < before * readings.size(); ++index) {
      std::string key = open[index / readings.size()];
      append_to_key(key, readings[index % readings.size()]);
      if (!starts_a_phrase(key)) continue;
      if (!line.is_glued_before(last + 1)) offer(key, {first, last + 1}, visit);
      open.push_back(std::move(key));
    }
    open.erase(open.begin(), open.begin() + before);
  }
}

}  // namespace interlin::aligner
