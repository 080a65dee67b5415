#include "interlin/aligner/sentences.hpp"

#include <tuple>

#include "interlin/aligner/names.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {

void bind_sentences(py::module_& module) {
  using namespace aligner;
  py::class_<RunningText>(module, "RunningText").def(py::init<std::string>());
  py::class_<SentenceOptions>(module, "SentenceOptions")
      .def(py::init([](const Name& input_format, std::string encoding, bool sentence_per_line,
                       std::string source, std::string target, std::optional<Aligner> model,
                       Pairs seeds, Path seed_dictionary, io::TableChoice glossary_table) {
        return SentenceOptions{choose_if("input_format", input_format, document::format_names),
                               std::move(encoding),
                               sentence_per_line,
                               {std::move(source), std::move(target)},
                               std::move(model),
                               text_pairs(std::move(seeds)),
                               std::move(seed_dictionary),
                               std::move(glossary_table)};
      }));
  py::class_<SentenceOutput>(module, "SentenceOutput")
      .def(py::init([](Path path, const Name& format, double threshold) {
        return SentenceOutput{std::move(path), choose_if("format", format, bead_format_names),
                              threshold};
      }));
  const auto rows = [](const Documents& source, const Documents& target,
                       const SentenceOptions& options, const Execution& execution) {
    const auto fields = [](const Bead& bead) {
      return std::tuple(bead.document, bead.sentences.source, bead.sentences.target,
                        bead.text.source, bead.text.target, bead.probability);
    };
    std::vector<decltype(fields(Bead()))> all;
    for (const Bead& bead : align_sentences(source, target, options, execution)) {
      all.push_back(fields(bead));
    }
    return all;
  };
  module.def("align_sentences", rows, WithoutGil());
  module.def("write_sentences", write_sentences, WithoutGil());
}

}  // namespace interlin::python
