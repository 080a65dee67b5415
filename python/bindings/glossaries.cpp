#include "interlin/aligner.hpp"
#include "interlin/tagger.hpp"
#include "python/bindings/keywords.hpp"
#include "python/bindings/pairs.hpp"
#include "python/bindings/records.hpp"

namespace interlin::python {

using namespace aligner;

/// An entry that shows its variants.
struct Term : Entry {};

template <>
inline constexpr auto record_name<Entry> = py::detail::const_name("Entry");
template <>
inline constexpr auto record_name<Term> = py::detail::const_name("Term");
template <>
inline constexpr auto record_name<Occurrence> = py::detail::const_name("Occurrence");
template <>
inline constexpr auto record_name<Rendering> = py::detail::const_name("Rendering");
template <>
inline constexpr auto record_name<Departure> = py::detail::const_name("Departure");

namespace {

template <class Struct>
Record<Struct> entry_fields() {
  return Record<Struct>()
      .field("source", &Entry::source)
      .field("target", &Entry::target)
      .field("probability", &Entry::probability)
      .field("link_count", &Entry::count)
      .field("reverse_probability", &Entry::reverse_probability)
      .field("confidence", &Entry::confidence)
      .field("source_example", &Entry::source_example)
      .field("target_example", &Entry::target_example)
      .field("source_pos", &Entry::source_pos)
      .field("target_pos", &Entry::target_pos);
}

void bind_entries(py::module_& module) {
  const auto variants_of = [](Side side) {
    return [side](const Term& term) {
      return ordered_dict(term.variants[side],
                          [](const FormCount& form) { return std::pair(form.text, form.count); });
    };
  };
  entry_fields<Entry>().bind(module, "A word or term and one of its translations.");
  entry_fields<Term>()
      .field("source_variants", variants_of(Side::source), "dict[str, int]")
      .field("target_variants", variants_of(Side::target), "dict[str, int]")
      .bind(module, "An `Entry` of a glossary, with the count of each form of its sides.");
  const auto tagger_for = [](Side side) {
    return [side](DictionaryOptions& options, const tagger::Tagger& tagger) {
      options.annotators[side] = annotator_of(tagger);
    };
  };
  bind_options<DictionaryOptions>(module, "DictionaryOptions", {"word_list"})
      .def_readwrite("words", &DictionaryOptions::words)
      .def_readwrite("excepted", &DictionaryOptions::excepted)
      .def("tag_source_with", tagger_for(Side::source))
      .def("tag_target_with", tagger_for(Side::target));
  bind_options<DictionaryOutput>(module, "DictionaryOutput");
  module.def("dictionary", dictionary, WithoutGil());
  module.def(
      "terms",
      [](const Bitext& bitext, const ModelSource& model, const DictionaryOptions& options,
         const Execution& execution) {
        std::vector<Term> all;
        for (Entry& entry : terms(bitext, model, options, execution))
          all.push_back({std::move(entry)});
        return all;
      },
      WithoutGil());
  module.def("write_dictionary", write_dictionary, WithoutGil());
  module.def("write_terms", write_terms, WithoutGil());
}

void bind_concordances(py::module_& module) {
  Record<Occurrence>()
      .field("id", &Occurrence::id)
      .field("source", [](const Occurrence& found) { return found.text.source; })
      .field("target", [](const Occurrence& found) { return found.text.target; })
      .field("source_span", [](const Occurrence& found) { return found.spans.source; })
      .field("target_span", [](const Occurrence& found) { return found.spans.target; })
      .bind(module,
            "A pair, with the start and the end of the phrase and of what it is linked to.");
  Record<Rendering>()
      .field("translation", &Rendering::translation)
      .field("times", &Rendering::count)
      .field("occurrences", &Rendering::occurrences)
      .bind(module,
            "One translation of a phrase, in all its inflections; empty if none was found.");
  Record<Departure>()
      .field("term", &Departure::term)
      .field("expected", &Departure::expected)
      .field("found", &Departure::found)
      .field("is_untranslated", &Departure::is_untranslated)
      .field("occurrence", &Departure::occurrence)
      .field("is_forbidden", &Departure::is_forbidden)
      .bind(module, "A place where a term has none of its translations, or a forbidden one.");
  bind_options<UsageOutput>(module, "UsageOutput");
  bind_options<ConcordanceOptions>(module, "ConcordanceOptions");
  module.def("concordance", concordance, WithoutGil());
  py::class_<Concordancer>(module, "Concordancer")
      .def(py::init<const Bitext&, const ModelSource&, const Execution&>(), WithoutGil())
      .def("look_up", &Concordancer::look_up, WithoutGil());
  module.def("write_concordance", write_concordance, WithoutGil());
  module.def("check", check, WithoutGil());
  module.def("write_check", write_check, WithoutGil());
}

}  // namespace

void bind_glossaries(py::module_& module) {
  bind_entries(module);
  bind_concordances(module);
}

}  // namespace interlin::python
