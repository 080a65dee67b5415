#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <string_view>

#include "interlin/text/string_list.hpp"

namespace interlin::text {

using WordId = std::uint32_t;
inline constexpr WordId no_word = std::numeric_limits<WordId>::max();

/// Numbers distinct strings from 0, in the order they come. A word costs about 40 bytes, so the
/// millions in a web corpus fit.
class Vocabulary {
 public:
  Vocabulary();
  Vocabulary(const Vocabulary& other);
  Vocabulary(Vocabulary&& other) noexcept;
  Vocabulary& operator=(Vocabulary other) noexcept;
  ~Vocabulary();

  /// The id of `word`, which is `size()` if it is new.
  WordId add(std::string_view word);
  /// The id of `word`, or `no_word`.
  WordId find(std::string_view word) const;

  /// Valid until the next `add`.
  std::string_view operator[](WordId id) const { return words_[id]; }
  std::size_t size() const { return words_.size(); }
  const StringList& strings() const { return words_; }
  std::size_t memory_bytes() const;
  /// The most that it takes while it grows to this size. It is the same with any standard library,
  /// so a result may depend on it.
  std::size_t peak_bytes() const { return 2 * words_.text_bytes() + 24 * size(); }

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
  struct Index;

  StringList words_;
  std::unique_ptr<Index> index_;
};

}  // namespace interlin::text
