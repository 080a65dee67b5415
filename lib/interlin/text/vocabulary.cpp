#include "interlin/text/vocabulary.hpp"

#include <cstring>
#include <utility>

#include <absl/container/flat_hash_set.h>

#include "interlin/text/hash.hpp"

namespace interlin::text {
namespace {

constexpr std::size_t key_bytes = sizeof(std::uint64_t);

std::uint64_t four_bytes(std::string_view word, std::size_t at) {
  std::uint32_t value = 0;
  std::memcpy(&value, &word[at], sizeof value);
  return value;
}

/// Among short words of one size, no two have the same key. The reads overlap, to need no loop.
std::uint64_t key_of(std::string_view word) {
  const std::size_t size = word.size();
  if (size > key_bytes) return hash_of(word);
  if (size >= 4) return four_bytes(word, 0) << 32 | four_bytes(word, size - 4);
  if (size == 0) return 0;
  const auto byte = [&](std::size_t at) {
    return std::uint64_t{static_cast<unsigned char>(word[at])};
  };
  return byte(0) << 16 | byte(size / 2) << 8 | byte(size - 1);
}

/// The key of a word of up to eight bytes is those bytes, so finding it reads its entry alone. A
/// longer word's key is its hash.
struct Entry {
  std::uint64_t key;
  std::uint32_t size;
  WordId id;
};

struct Sought {
  std::uint64_t key;
  std::string_view word;
  const StringList& words;
};

struct ByKey {
  using is_transparent = void;

  std::size_t operator()(const auto& item) const { return absl::Hash<std::uint64_t>{}(item.key); }
  bool operator()(const Entry& a, const Entry& b) const { return a.id == b.id; }
  bool operator()(const Entry& entry, const Sought& sought) const {
    return entry.key == sought.key && entry.size == sought.word.size() &&
           (entry.size <= key_bytes || sought.words[entry.id] == sought.word);
  }
};

}  // namespace

struct Vocabulary::Index {
  absl::flat_hash_set<Entry, ByKey, ByKey> entries;
};

Vocabulary::Vocabulary() : index_(std::make_unique<Index>()) {}
Vocabulary::Vocabulary(const Vocabulary& other)
    : words_(other.words_), index_(std::make_unique<Index>(*other.index_)) {}
Vocabulary::Vocabulary(Vocabulary&& other) noexcept = default;
Vocabulary::~Vocabulary() = default;

Vocabulary& Vocabulary::operator=(Vocabulary other) noexcept {
  std::swap(words_, other.words_);
  std::swap(index_, other.index_);
  return *this;
}

WordId Vocabulary::add(std::string_view word) {
  const Sought sought{key_of(word), word, words_};
  const auto found = index_->entries.find(sought);
  if (found != index_->entries.end()) return found->id;
  const auto id = static_cast<WordId>(size());
  words_.push_back(word);
  index_->entries.insert({sought.key, static_cast<std::uint32_t>(word.size()), id});
  return id;
}

WordId Vocabulary::find(std::string_view word) const {
  const auto found = index_->entries.find(Sought{key_of(word), word, words_});
  return found == index_->entries.end() ? no_word : found->id;
}

std::size_t Vocabulary::memory_bytes() const {
  return words_.memory_bytes() + index_->entries.capacity() * (sizeof(Entry) + 1);
}

}  // namespace interlin::text
