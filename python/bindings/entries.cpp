#include <tuple>

#include "interlin/aligner.hpp"
#include "interlin/tagger.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {
namespace {

using namespace aligner;
using Words = std::vector<std::string>;

template <class Item, class Convert>
auto each_of(const std::vector<Item>& items, Convert convert) {
  std::vector<std::invoke_result_t<Convert, const Item&>> converted;
  converted.reserve(items.size());
  for (const Item& item : items) converted.push_back(convert(item));
  return converted;
}

auto row_of(const Entry& entry) {
  const auto forms = [](const std::vector<FormCount>& variants) {
    return each_of(variants,
                   [](const FormCount& form) { return std::pair(form.text, form.count); });
  };
  return std::tuple(std::tuple(entry.source, entry.target, entry.probability, entry.count,
                               entry.reverse_probability, entry.confidence, entry.source_example,
                               entry.target_example, entry.source_pos, entry.target_pos),
                    forms(entry.variants.source), forms(entry.variants.target));
}

auto place_of(const Occurrence& found) {
  return std::tuple(found.id, found.text.source, found.text.target, found.spans.source,
                    found.spans.target);
}

Glossary glossary_of(const std::variant<Pairs, Path>& glossary) {
  if (const Path* path = std::get_if<Path>(&glossary)) return *path;
  return text_pairs(std::get<Pairs>(glossary));
}

void bind_dictionaries(py::module_& module) {
  py::class_<DictionaryOptions>(module, "DictionaryOptions")
      .def(py::init<bool, bool, std::size_t, double, std::optional<double>,
                    std::optional<std::size_t>, Words, Path, Words>())
      .def("tag_with",
           [](DictionaryOptions& options, bool is_source, const tagger::Tagger& tagger) {
             options.annotators[is_source ? Side::source : Side::target] = annotator_of(tagger);
           });
  py::class_<DictionaryOutput>(module, "DictionaryOutput")
      .def(py::init([](Path path, const Name& format, std::string source, std::string target) {
        return DictionaryOutput{std::move(path),
                                choose_if("format", format, dictionary_format_names),
                                {std::move(source), std::move(target)}};
      }));
  const auto as_rows = [](decltype(&dictionary) list) {
    return [list](const Bitext& bitext, const ModelSource& model, const DictionaryOptions& options,
                  const Execution& execution) {
      return each_of(list(bitext, model, options, execution), row_of);
    };
  };
  module.def("dictionary", as_rows(dictionary), WithoutGil());
  module.def("terms", as_rows(terms), WithoutGil());
  module.def("write_dictionary", write_dictionary, WithoutGil());
  module.def("write_terms", write_terms, WithoutGil());
}

void bind_usage(py::module_& module) {
  py::class_<UsageOutput>(module, "UsageOutput").def(py::init([](Path path, const Name& format) {
    return UsageOutput{std::move(path), choose_if("format", format, usage_format_names)};
  }));
  py::class_<ConcordanceOptions>(module, "ConcordanceOptions")
      .def(py::init<bool, std::optional<std::size_t>>());
  module.def(
      "concordance",
      [](const Bitext& bitext, const std::string& phrase, const ModelSource& model,
         const ConcordanceOptions& options, const Execution& execution) {
        return each_of(
            concordance(bitext, phrase, model, options, execution), [](const Rendering& each) {
              return std::tuple(each.translation, each.count, each_of(each.occurrences, place_of));
            });
      },
      WithoutGil());
  module.def("write_concordance", write_concordance, WithoutGil());
  module.def(
      "check",
      [](const Bitext& bitext, const std::variant<Pairs, Path>& glossary, const ModelSource& model,
         const Execution& execution) {
        return each_of(check(bitext, glossary_of(glossary), model, execution),
                       [](const Departure& each) {
                         return std::tuple(each.term, each.expected, each.found,
                                           each.is_untranslated, place_of(each.occurrence));
                       });
      },
      WithoutGil());
  module.def(
      "write_check",
      [](const Bitext& bitext, const std::variant<Pairs, Path>& glossary, const UsageOutput& output,
         const ModelSource& model, const Execution& execution) {
        return write_check(bitext, glossary_of(glossary), output, model, execution);
      },
      WithoutGil());
}

}  // namespace

void bind_entries(py::module_& module) {
  bind_dictionaries(module);
  bind_usage(module);
}

}  // namespace interlin::python
