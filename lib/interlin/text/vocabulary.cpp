#include "interlin/text/vocabulary.hpp"

#include <bit>
#include <cstring>
#include <functional>
#include <utility>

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
  if (size > key_bytes) return std::hash<std::string_view>{}(word);
  if (size >= 4) return four_bytes(word, 0) << 32 | four_bytes(word, size - 4);
  if (size == 0) return 0;
  const auto byte = [&](std::size_t at) {
    return std::uint64_t{static_cast<unsigned char>(word[at])};
  };
  return byte(0) << 16 | byte(size / 2) << 8 | byte(size - 1);
}

}  // namespace

WordId Vocabulary::add(std::string_view word) {
  const std::uint64_t key = key_of(word);
  Slot& slot = slots_[slot_of(word, key)];
  if (slot.id != no_word) return slot.id;
  const auto id = static_cast<WordId>(size());
  words_.push_back(word);
  slot = {key, static_cast<std::uint32_t>(word.size()), id};
  if (2 * size() > slots_.size()) grow();
  return id;
}

WordId Vocabulary::find(std::string_view word) const {
  return slots_[slot_of(word, key_of(word))].id;
}

std::size_t Vocabulary::memory_bytes() const {
  return words_.memory_bytes() + slots_.size() * sizeof(Slot);
}

/// The slot that holds `word`, or the free one where it belongs.
std::size_t Vocabulary::slot_of(std::string_view word, std::uint64_t key) const {
  for (std::size_t index = first_slot(key);; index = (index + 1) & (slots_.size() - 1)) {
    const Slot& slot = slots_[index];
    if (slot.id == no_word) return index;
    const bool alike = slot.key == key && slot.size == word.size();
    if (alike && (word.size() <= key_bytes || (*this)[slot.id] == word)) return index;
  }
}

std::size_t Vocabulary::first_slot(std::uint64_t key) const {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  key *= golden_ratio;
  return (key ^ key >> 32) * golden_ratio >> std::countl_zero(std::uint64_t{slots_.size() - 1});
}

void Vocabulary::grow() {
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.id == no_word) continue;
    std::size_t index = first_slot(slot.key);
    while (slots_[index].id != no_word) index = (index + 1) & (slots_.size() - 1);
    slots_[index] = slot;
  }
}

}  // namespace interlin::text
