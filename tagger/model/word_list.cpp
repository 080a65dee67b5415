#include "tagger/model/word_list.hpp"

#include <algorithm>

#include "interlin/io/model_file.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/model/spelling.hpp"

namespace interlin::tagger {

WordId WordList::add(std::string_view word) {
  const WordId form = forms.add(canonical(word));
  if (form < key_of_form.size()) return form;
  const std::string key = key_of(word);
  key_of_form.push_back(keys.add(key));
  const std::string bare = without_accents(key);
  if (bare != key && bare_keys.add(bare) == key_of_bare.size()) {
    key_of_bare.push_back(key_of_form.back());
  }
  return form;
}

WordId WordList::nearest_key(std::string_view key) const {
  if (const WordId same = keys.find(key); same != no_word) return same;
  const std::string bare = without_accents(key);
  const WordId accented = bare_keys.find(bare);
  return accented != no_word ? key_of_bare[accented] : keys.find(bare);
}

void WordList::sort_keys(const std::vector<bool>& is_tagged) {
  for (WordId key = 0; key < keys.size(); ++key) {
    if (is_tagged[key]) alphabetical_keys.push_back(key);
  }
  std::ranges::sort(alphabetical_keys, {}, [&](WordId key) { return keys[key]; });
}

void WordList::save(io::ModelWriter& writer) const {
  forms.save(writer);
  keys.save(writer);
  bare_keys.save(writer);
  writer.write(key_of_form, key_of_bare, alphabetical_keys,
               static_cast<std::uint8_t>(clusterings.size()));
  for (const auto& classes : clusterings) writer.write(classes);
}

WordList WordList::load(io::ModelReader& reader) {
  WordList words;
  words.forms = text::Vocabulary::load(reader);
  words.keys = text::Vocabulary::load(reader);
  words.bare_keys = text::Vocabulary::load(reader);
  for (const text::Vocabulary* list : {&words.forms, &words.keys}) {
    for (WordId id = 0; id < list->size(); ++id)
      reader.require(text::is_valid_utf8((*list)[id]), "a word is not proper text");
  }
  std::uint8_t clusterings = 0;
  reader.read(words.key_of_form, words.key_of_bare, words.alphabetical_keys, clusterings);
  const auto is_key = [&](WordId key) { return key < words.keys.size(); };
  reader.require(words.key_of_form.size() == words.forms.size() &&
                     words.key_of_bare.size() == words.bare_keys.size() &&
                     std::ranges::all_of(words.key_of_bare, is_key) &&
                     std::ranges::all_of(words.key_of_form, is_key) &&
                     std::ranges::all_of(words.alphabetical_keys, is_key),
                 "the word list is out of shape");
  words.clusterings.resize(clusterings);
  for (auto& classes : words.clusterings) {
    reader.read(classes);
    reader.require(classes.size() == words.keys.size(), "a clustering is out of shape");
  }
  return words;
}

}  // namespace interlin::tagger
