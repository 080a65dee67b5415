#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "aligner/glossary/counts/linked_corpus.hpp"
#include "aligner/glossary/terms/runs.hpp"

namespace interlin::aligner {

inline constexpr std::size_t most_term_words = 4;

/// The words and phrases of one side whose translations are sought, numbered by their keys.
class Phrases {
 public:
  /// Those that a user lists, of any length.
  Phrases(std::span<const std::string> listed, const Headwords& words);
  /// Those that could be terms: they occur in `least_pairs` different pairs, or in two if they have
  /// several words, and neither start nor end with a function word.
  Phrases(LinkedCorpus& corpus, Side side, std::size_t least_pairs);

  Phrases(Phrases&&) = default;
  virtual ~Phrases() = default;

  std::size_t size() const { return keys_.size(); }
  std::string_view key(text::WordId phrase) const { return keys_[phrase]; }
  text::WordId find(std::string_view key) const { return keys_.find(key); }

  using Visit = std::function<void(text::WordId, Run)>;
  /// Calls `visit` for each occurrence, in the order of their starts.
  void find_in(const Line& line, const Visit& visit) const;

 protected:
  Phrases() = default;
  void add_listed(const std::string& key);
  bool starts_a_phrase(std::string_view key) const;

 private:
  void offer(const std::string& key, Run run, const Visit& visit) const;
  void find_listed_from(const Line& line, std::uint32_t first, const Visit& visit) const;
  /// Adds the keys that a token may stand for in a listed phrase, the closest first.
  virtual void read_token(const Line& line, std::uint32_t position,
                          std::vector<std::string>& readings) const {
    readings.emplace_back(line.key(position));
  }
  /// False rules a token out as the first of a listed phrase, at little cost.
  virtual bool may_start(const Line& line, std::uint32_t position) const {
    return starts_a_phrase(line.key(position));
  }

  /// With all that is counted for it.
  static constexpr std::size_t bytes_per_phrase = 250;

  text::Vocabulary keys_;
  /// Only if they are listed.
  std::set<std::string, std::less<>> sorted_keys_;
};

}  // namespace interlin::aligner
