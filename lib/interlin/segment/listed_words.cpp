#include "interlin/segment/listed_words.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

/// In characters.
constexpr std::size_t longest_listed_word = 64;

}  // namespace

ListedWords::ListedWords(const text::Vocabulary& forms, const TokenList& known) : known_(&known) {
  for (text::WordId form = 0; form < forms.size(); ++form) {
    if (text::is_ascii(forms[form])) continue;
    const std::string key = key_of(forms[form]);
    const std::u32string characters = text::characters_of(key);
    if (known[key].category != 0 || characters.size() > longest_listed_word ||
        std::ranges::none_of(characters, text::is_unspaced))
      continue;
    keys_.add(key);
    for (std::size_t size = 1; size <= characters.size(); ++size)
      beginnings_.add(text::first_characters(key, size));
  }
}

void ListedWords::mend(std::span<const Piece> atoms, std::vector<bool>& starts) const {
  for (std::size_t first = 0; keys_.size() > 0 && first < atoms.size();) {
    const std::size_t end = word_at(atoms, starts, first);
    for (std::size_t index = first; end > first && index <= end; ++index)
      starts[index] = index == first || index == end;
    first = std::max(end, first + 1);
  }
}

std::size_t ListedWords::word_at(std::span<const Piece> atoms, const std::vector<bool>& starts,
                                 std::size_t first) const {
  std::size_t longest = first;
  std::string key;
  for (std::size_t last = first; last < atoms.size(); ++last) {
    key += atoms[last].key;
    if ((last > first && atoms[last].after_space) || beginnings_.find(key) == text::no_word) break;
    if (keys_.find(key) != text::no_word && may_cut(atoms, starts, first, last + 1))
      longest = last + 1;
  }
  return longest;
}

/// A token across either end gives way if it is shorter. So does an unknown one, if what is left of
/// it is a word.
bool ListedWords::may_cut(std::span<const Piece> atoms, const std::vector<bool>& starts,
                          std::size_t first, std::size_t end) const {
  return std::ranges::all_of(std::array{first, end}, [&](std::size_t place) {
    std::size_t from = place;
    std::size_t to = place;
    while (!starts[from] && place - from < longest_listed_word) --from;
    while (!starts[to] && to - place < longest_listed_word) ++to;
    if (to - from < end - first) return true;
    const auto rest =
        place == first ? atoms.subspan(from, first - from) : atoms.subspan(end, to - end);
    return !is_word(atoms.subspan(from, to - from)) && is_word(rest);
  });
}

bool ListedWords::is_word(std::span<const Piece> atoms) const {
  std::string key;
  for (const Piece& atom : atoms) key += atom.key;
  return (*known_)[key].category != 0 || keys_.find(key) != text::no_word;
}

}  // namespace interlin::segment
