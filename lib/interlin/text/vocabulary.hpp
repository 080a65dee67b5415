#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/text/string_list.hpp"

namespace interlin::text {

using WordId = std::uint32_t;
inline constexpr WordId no_word = std::numeric_limits<WordId>::max();

/// Numbers distinct strings from 0, in the order they come. A word costs about 60 bytes, so the
/// millions in a web corpus fit.
class Vocabulary {
 public:
  /// The id of `word`, which is `size()` if it is new.
  WordId add(std::string_view word);
  /// The id of `word`, or `no_word`.
  WordId find(std::string_view word) const;

  /// Valid until the next `add`.
  std::string_view operator[](WordId id) const { return words_[id]; }
  std::size_t size() const { return words_.size(); }
  const StringList& strings() const { return words_; }
  std::size_t memory_bytes() const;

  template <class Writer>
  void save(Writer& writer) const {
    words_.save(writer);
  }
  template <class Reader>
  static Vocabulary load(Reader& reader) {
    StringList words;
    words.load(reader);
    Vocabulary vocabulary;
    for (std::size_t id = 0; id < words.size(); ++id) {
      reader.require(vocabulary.add(words[id]) == id, "a vocabulary repeats a word");
    }
    return vocabulary;
  }

 private:
  /// The key of a word of up to eight bytes is those bytes, so finding it reads one slot only. A
  /// longer word's key is its hash.
  struct Slot {
    std::uint64_t key = 0;
    std::uint32_t size = 0;
    WordId id = no_word;
  };

  std::size_t slot_of(std::string_view word, std::uint64_t key) const;
  std::size_t first_slot(std::uint64_t key) const;
  void grow();

  StringList words_;
  std::vector<Slot> slots_{16};  // A power of two, at most half full.
};

}  // namespace interlin::text
