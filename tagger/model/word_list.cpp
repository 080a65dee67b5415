#include "tagger/model/word_list.hpp"

#include <algorithm>
#include <numeric>

#include "interlin/io/model_file.hpp"
#include "tagger/core/spelling.hpp"

namespace interlin::tagger {

WordId WordList::add(std::string_view word) {
  const WordId form = forms.add(canonical(word));
  if (form == key_of_form.size()) key_of_form.push_back(keys.add(key_of(word)));
  return form;
}

void WordList::sort_keys() {
  alphabetical_keys.resize(keys.size());
  std::iota(alphabetical_keys.begin(), alphabetical_keys.end(), 0);
  std::ranges::sort(alphabetical_keys, {}, [&](WordId key) { return keys[key]; });
}

void WordList::save(io::ModelWriter& writer) const {
  forms.save(writer);
  keys.save(writer);
  writer.write(key_of_form, alphabetical_keys, static_cast<std::uint8_t>(clusterings.size()));
  for (const auto& classes : clusterings) writer.write(classes);
}

WordList WordList::load(io::ModelReader& reader) {
  WordList words;
  words.forms = text::Vocabulary::load(reader);
  words.keys = text::Vocabulary::load(reader);
  std::uint8_t clusterings = 0;
  reader.read(words.key_of_form, words.alphabetical_keys, clusterings);
  const auto is_key = [&](WordId key) { return key < words.keys.size(); };
  reader.require(words.key_of_form.size() == words.forms.size() &&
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
