#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "interlin/tagger/sentence.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {

/// For each sentence, a list of its words.
class TaggedSentences : public py::list {
 public:
  using py::list::list;
};

/// Makes the package's `Word` objects. Those of one maker share their equal parts.
class WordLists {
 public:
  TaggedSentences of(const std::vector<tagger::Sentence>& sentences);

 private:
  py::object word_of(const tagger::Word& word);
  py::handle entry_of(const tagger::Word& word);
  py::handle probability_of(float value);

  py::object type_ = py::module_::import("interlin._word").attr("Word");
  py::object entry_slot_ = type_.attr("_entry").attr("__name__");
  py::object start_slot_ = type_.attr("start").attr("__name__");
  py::object probability_slot_ = type_.attr("probability").attr("__name__");
  std::unordered_map<std::string, py::object> entries_;
  std::unordered_map<long, py::object> probabilities_;
  std::string key_;
};

}  // namespace interlin::python

template <>
struct pybind11::detail::handle_type_name<interlin::python::TaggedSentences> {
  static constexpr auto name = const_name("list[list[Word]]");
};
