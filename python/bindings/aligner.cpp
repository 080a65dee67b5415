#include "interlin/aligner.hpp"

#include "interlin/io/output_file.hpp"
#include "python/bindings/keywords.hpp"
#include "python/bindings/pairs.hpp"
#include "python/bindings/records.hpp"

namespace interlin::python {

using namespace aligner;

template <>
inline constexpr auto record_name<Sentence> = py::detail::const_name("Sentence");
template <>
inline constexpr auto record_name<Accuracy> = py::detail::const_name("LinkAccuracy");
template <>
inline constexpr auto record_name<Gloss> = py::detail::const_name("Gloss");
template <>
inline constexpr auto record_name<MarkedTarget> = py::detail::const_name("MarkedTarget");
template <>
inline constexpr auto record_name<LabelledSpan> = py::detail::const_name("Span");
template <>
inline constexpr auto record_name<Bead> = py::detail::const_name("Bead");

namespace {

void bind_bitext(py::module_& module) {
  bind_options<BitextOptions>(module, "BitextOptions");
  py::class_<Bitext>(module, "Bitext")
      .def_static("of_files", Bitext::of_files)
      .def_static("of_pairs", Bitext::of_pairs);
  bind_options<ConvertOutput>(module, "ConvertOutput");
  module.def("convert", convert, WithoutGil());
}

void bind_model(py::module_& module) {
  bind_options<EncoderOptions, EncoderSource>(module, "EncoderOptions", {"encoder"});
  py::class_<Aligner>(module, "Aligner")
      .def_static(
          "load", [](const Path& path) { return Aligner::load(path); }, WithoutGil())
      .def_static("from_bytes", Aligner::from_bytes, WithoutGil())
      .def("save", &Aligner::save, WithoutGil())
      .def("with_encoder", &Aligner::with_encoder)
      .def("swapped", &Aligner::swapped, WithoutGil())
      .def("to_bytes", [](const Aligner& aligner) { return py::bytes(aligner.to_bytes()); });
  py::class_<Correction>(module, "Correction")
      .def(py::init())
      .def_readwrite("tokens", &Correction::tokens)
      .def_readwrite("links", &Correction::links)
      .def_readwrite("possible_links", &Correction::possible_links);
  bind_options<TrainingOptions>(
      module, "AlignerTraining",
      {"seed_dictionary", "corrections_file", "continue_from", "encoder", "encoded_pairs"})
      .def_readwrite("encoder", &TrainingOptions::encoder)
      .def_readwrite("seeds", &TrainingOptions::seeds)
      .def_readwrite("corrections", &TrainingOptions::corrections)
      .def_readwrite("continue_from", &TrainingOptions::continue_from);
  module.def("train_aligner", train, WithoutGil());

  Record<Gloss>()
      .field("token", &Gloss::token)
      .field("translation", &Gloss::translation)
      .field("unknown", &Gloss::unknown)
      .bind(module,
            "`translation` is the token itself for punctuation, a number or an unknown word.");
  bind_options<GlossOptions>(module, "GlossOptions");
  py::class_<Glosser>(module, "Glosser")
      .def(py::init<const Aligner&, bool>(), py::arg("aligner"), py::arg("reverse"))
      .def("gloss", &Glosser::gloss)
      .def("write", write_glosses, WithoutGil());
}

void bind_alignments(py::module_& module) {
  Record<Sentence>()
      .field("text", &Sentence::text)
      .field("tokens", &Sentence::tokens)
      .field("offsets", &Sentence::offsets)
      .bind(module, "One side of a pair. Token `i` is `text[slice(*offsets[i])]`.");
  bind_options<LinkOptions>(module, "LinkOptions");
  bind_options<LinkOutput>(module, "LinkOutput");
  py::class_<Alignments>(module, "Alignments")
      .def("__len__", &Alignments::size)
      .def("slice", &Alignments::slice)
      .def("require_new_output",
           [](const Alignments& all, const Path& path) {
             io::OutputSet(all.inputs()).reserve(path);
           })
      .def_static("from_bytes", Alignments::from_bytes)
      .def("to_bytes", [](const Alignments& all) { return py::bytes(all.to_bytes()); })
      .def(
          "save",
          [](const Alignments& all, const LinkOutput& output, const Execution& execution) {
            all.save(output.path, output.format.value_or(LinkFormat::links), execution);
          },
          WithoutGil())
      .def("links", &Alignments::links)
      .def("id", [](const Alignments& all, std::size_t pair) { return all[pair].id; })
      .def("source", [](const Alignments& all, std::size_t pair) { return all[pair].source; })
      .def("target", [](const Alignments& all, std::size_t pair) { return all[pair].target; })
      .def("picture", [](const Alignments& all, std::size_t pair) { return all[pair].picture(); })
      .def("line",
           [](const Alignments& all, std::size_t pair) { return to_string(all.links(pair)); })
      .def("probabilities", [](const Alignments& all, std::size_t pair) {
        std::vector<float> probabilities;
        for (const Link& link : all.links(pair)) probabilities.push_back(link.probability);
        return probabilities;
      });
  module.def("align", align, WithoutGil());
  module.def("write_links", write_links, WithoutGil());

  bind_options<ScoreOutput>(module, "ScoreOutput");
  module.def("score", score, WithoutGil());
  module.def("write_scores", write_scores, WithoutGil());
}

void bind_markup(py::module_& module) {
  Record<MarkedTarget>()
      .field("text", &MarkedTarget::text)
      .field("doubtful", &MarkedTarget::doubtful)
      .bind(module, "A target with its source's tags, and those of them that found no sure place.");
  Record<LabelledSpan>()
      .field("start", &LabelledSpan::start)
      .field("end", &LabelledSpan::end)
      .field("label", &LabelledSpan::label)
      .by_default("")
      .field("is_sure", &LabelledSpan::is_sure)
      .by_default(true)
      .bind(module,
            "From `start` up to `end`, in characters. It is empty if it has found no place.");
  module.def("transfer", transfer, WithoutGil());
  module.def("write_transfer", write_transfer, WithoutGil());
  using Ends = std::vector<std::pair<std::size_t, std::size_t>>;
  module.def(
      "transfer_spans",
      [](const Aligner& aligner, const TextPair& pair, const Ends& given,
         const Execution& execution) {
        std::vector<LabelledSpan> spans;
        for (const auto& [start, end] : given) spans.push_back({start, end});
        return transfer_spans(aligner, pair, spans, execution);
      },
      WithoutGil());
}

void bind_link_files(py::module_& module) {
  Record<Accuracy>()
      .field("precision", &Accuracy::precision)
      .field("recall", &Accuracy::recall)
      .field("f1", &Accuracy::f1)
      .field("error_rate", &Accuracy::error_rate)
      .field("sentences", &Accuracy::sentences)
      .bind(module,
            "Och and Ney's measures, from 0 to 1, over the sentences that the gold covers.");
  bind_options<GoldFile>(module, "GoldFile");
  module.def(
      "evaluate_links",
      [](const GoldFile& gold, const std::variant<Path, Alignments>& links) {
        return std::visit([&](const auto& found) { return evaluate(gold, found); }, links);
      },
      WithoutGil());
  bind_options<PageOptions>(module, "PageOptions").def_readwrite("gold", &PageOptions::gold);
  module.def("write_page", write_page, WithoutGil());

  py::class_<LinkedBitext>(module, "LinkedBitext")
      .def(py::init<const Bitext&, const Path&>(), py::arg("bitext"), py::arg("links"))
      .def("next", &LinkedBitext::next);
  bind_options<SymmetrizeOptions>(module, "SymmetrizeOptions");
  module.def("symmetrize", symmetrize_files, WithoutGil());
  module.def("retokenize", retokenize, WithoutGil());
}

void bind_sentences(py::module_& module) {
  Record<Bead>()
      .field("document", &Bead::document)
      .field("source_sentences", [](const Bead& bead) { return bead.sentences.source; })
      .field("target_sentences", [](const Bead& bead) { return bead.sentences.target; })
      .field("source", [](const Bead& bead) { return bead.text.source; })
      .field("target", [](const Bead& bead) { return bead.text.target; })
      .field("probability", &Bead::probability)
      .bind(module, "Sentences with those that translate them, or one that has no translation.");
  py::class_<RunningText>(module, "RunningText").def(py::init<std::string>(), py::arg("text"));
  bind_options<SentenceOptions>(module, "SentenceOptions", {"seed_dictionary"})
      .def_readwrite("model", &SentenceOptions::model)
      .def_readwrite("seeds", &SentenceOptions::seeds);
  bind_options<SentenceOutput>(module, "SentenceOutput");
  module.def("align_sentences", align_sentences, WithoutGil());
  module.def("write_sentences", write_sentences, WithoutGil());
}

}  // namespace

void bind_aligner(py::module_& module) {
  bind_bitext(module);
  bind_model(module);
  bind_alignments(module);
  bind_markup(module);
  bind_link_files(module);
  bind_sentences(module);
}

}  // namespace interlin::python
