#include "interlin/text/vocabulary.hpp"

#include <functional>
#include <utility>

#include "interlin/io/model_file.hpp"

namespace interlin::text {
namespace {

std::uint32_t hash_of(std::string_view word) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(word));
}

}  // namespace

WordId Vocabulary::add(std::string_view word) {
  const std::uint32_t hash = hash_of(word);
  Slot& slot = slots_[slot_of(word, hash)];
  if (slot.id != no_word) return slot.id;
  const auto id = static_cast<WordId>(size());
  words_.push_back(word);
  slot = {hash, id};
  if (2 * size() > slots_.size()) grow();
  return id;
}

WordId Vocabulary::find(std::string_view word) const {
  return slots_[slot_of(word, hash_of(word))].id;
}

std::size_t Vocabulary::memory_bytes() const {
  return words_.memory_bytes() + slots_.size() * sizeof(Slot);
}

void Vocabulary::save(io::ModelWriter& writer) const { words_.save(writer); }

Vocabulary Vocabulary::load(io::ModelReader& reader) {
  StringList words;
  words.load(reader);
  Vocabulary vocabulary;
  for (std::size_t id = 0; id < words.size(); ++id) {
    reader.require(vocabulary.add(words[id]) == id, "a vocabulary repeats a word");
  }
  return vocabulary;
}

/// The slot that holds `word`, or the free one where it belongs.
std::size_t Vocabulary::slot_of(std::string_view word, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  for (std::size_t index = hash & mask;; index = (index + 1) & mask) {
    const Slot& slot = slots_[index];
    if (slot.id == no_word || (slot.hash == hash && (*this)[slot.id] == word)) return index;
  }
}

void Vocabulary::grow() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.id != no_word) slots_[slot_of((*this)[slot.id], slot.hash)] = slot;
  }
}

}  // namespace interlin::text
