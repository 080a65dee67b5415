#include "interlin/text/vocabulary.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "interlin/error.hpp"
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
  if (bytes_.size() + word.size() > std::numeric_limits<std::uint32_t>::max()) {
    throw Error("the distinct words take more than the limit of 4 GiB; tokenise or clean the text");
  }
  const auto id = static_cast<WordId>(size());
  slot = {hash, id};
  bytes_ += word;
  starts_.push_back(bytes_.size());
  if (2 * size() > slots_.size()) grow();
  return id;
}

WordId Vocabulary::find(std::string_view word) const {
  return slots_[slot_of(word, hash_of(word))].id;
}

std::size_t Vocabulary::memory_bytes() const {
  return bytes_.capacity() + starts_.capacity() * sizeof(starts_[0]) + slots_.size() * sizeof(Slot);
}

void Vocabulary::save(io::ModelWriter& writer) const { writer.write(bytes_, starts_); }

Vocabulary Vocabulary::load(io::ModelReader& reader) {
  std::string bytes;
  std::vector<std::uint32_t> starts;
  reader.read(bytes, starts);
  reader.require(!starts.empty() && std::ranges::is_sorted(starts) && starts.back() == bytes.size(),
                 "a vocabulary is out of shape");
  Vocabulary vocabulary;
  for (std::size_t id = 0; id + 1 < starts.size(); ++id) {
    const auto word = std::string_view(bytes).substr(starts[id], starts[id + 1] - starts[id]);
    reader.require(vocabulary.add(word) == id, "a vocabulary repeats a word");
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
