#include "python/bindings/word_lists.hpp"

#include <cmath>
#include <cstddef>

namespace interlin::python {

TaggedSentences WordLists::of(const std::vector<tagger::Sentence>& sentences) {
  TaggedSentences all;
  for (const tagger::Sentence& sentence : sentences) {
    const py::list words(sentence.words.size());
    for (std::size_t index = 0; index < sentence.words.size(); ++index)
      words[index] = word_of(sentence.words[index]);
    all.append(words);
  }
  return all;
}

py::object WordLists::word_of(const tagger::Word& word) {
  auto made = py::reinterpret_steal<py::object>(
      PyType_GenericAlloc(reinterpret_cast<PyTypeObject*>(type_.ptr()), 0));
  if (!made) throw py::error_already_set();
  // It can be part of no cycle, and the collector would visit it again and again.
  PyObject_GC_UnTrack(made.ptr());
  py::setattr(made, entry_slot_, entry_of(word));
  py::setattr(made, start_slot_, py::int_(word.start));
  py::setattr(made, probability_slot_, probability_of(word.probability));
  return made;
}

py::handle WordLists::entry_of(const tagger::Word& word) {
  constexpr std::size_t most_entries = 1 << 17;
  if (entries_.size() == most_entries) entries_.clear();
  key_ = std::to_string(word.end - word.start);
  for (const std::string* part : {&word.form, &word.tag, &word.lemma, &word.features, &word.xpos})
    key_.append(1, '\xFF').append(*part);  // No text has that byte.
  py::object& entry = entries_[key_];
  if (!entry) {
    entry = py::make_tuple(word.form, word.tag, word.lemma, word.features, word.xpos,
                           word.end - word.start);
  }
  return entry;
}

/// With the four decimals that JSONL has.
py::handle WordLists::probability_of(float value) {
  constexpr double steps = 10'000;
  const long step = std::lround(value * steps);
  py::object& made = probabilities_[step];
  if (!made) made = py::float_(step / steps);
  return made;
}

}  // namespace interlin::python
