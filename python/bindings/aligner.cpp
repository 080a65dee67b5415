#include "interlin/aligner.hpp"

#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "interlin/io/output_file.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {
namespace {

using namespace aligner;
using Words = std::vector<std::string>;
using Positions = std::vector<std::pair<std::uint32_t, std::uint32_t>>;

Positions positions_of(const Links& links) {
  Positions positions;
  positions.reserve(links.size());
  for (const Link& link : links) positions.emplace_back(link.source, link.target);
  return positions;
}

Links links_at(const Positions& positions) {
  Links links;
  for (const auto& [source, target] : positions) links.push_back({source, target});
  return links;
}

void bind_bitext(py::module_& module) {
  py::class_<io::TableChoice>(module, "TableChoice")
      .def(py::init<std::string, std::optional<std::size_t>>());
  py::class_<BitextOptions>(module, "BitextOptions")
      .def(py::init([](const Name& format, std::string encoding, std::string source,
                       std::string target, bool tokenize, bool keep_tokens, const Name& subwords,
                       bool skip_bad_lines, io::TableChoice table, io::TableChoice glossary_table) {
        return BitextOptions{
            choose_if("format", format, bitext_format_names),
            std::move(encoding),
            std::move(source),
            std::move(target),
            tokenize,
            keep_tokens,
            choose_if("subwords", subwords, subword_names).value_or(Subwords::none),
            skip_bad_lines,
            std::move(table),
            std::move(glossary_table)};
      }));
  py::class_<Bitext>(module, "Bitext")
      .def_static("of_files", Bitext::of_files)
      .def_static("of_pairs", [](Pairs pairs, BitextOptions options) {
        return Bitext::of_pairs(text_pairs(std::move(pairs)), std::move(options));
      });
  py::class_<ConvertOutput>(module, "ConvertOutput")
      .def(py::init([](Path path, const Name& format, Path output_target, Path rejected,
                       std::string source, std::string target) {
        return ConvertOutput{std::move(path),
                             choose_if("format", format, bitext_format_names),
                             std::move(output_target),
                             std::move(rejected),
                             {std::move(source), std::move(target)}};
      }));
  module.def("convert", convert, WithoutGil());
}

void bind_model(py::module_& module) {
  py::class_<Aligner>(module, "Aligner")
      .def_static(
          "load", [](const Path& path) { return Aligner::load(path); }, WithoutGil())
      .def_static("from_bytes", Aligner::from_bytes, WithoutGil())
      .def("save", &Aligner::save, WithoutGil())
      .def("swapped", &Aligner::swapped, WithoutGil())
      .def("to_bytes", [](const Aligner& aligner) { return py::bytes(aligner.to_bytes()); });
  py::class_<Correction>(module, "Correction")
      .def(py::init(
          [](Words source, Words target, const Positions& sure, const Positions& possible) {
            return Correction{
                {std::move(source), std::move(target)}, links_at(sure), links_at(possible)};
          }));
  py::class_<TrainingOptions>(module, "AlignerTraining")
      .def(py::init([](const Name& variant, bool keep_case, Pairs seeds, Path seed_dictionary,
                       std::vector<Correction> corrections, Path corrections_file,
                       decltype(TrainingOptions::continue_from) continue_from, Path checkpoint,
                       Path save_model) {
        return TrainingOptions{choose_if("variant", variant, variant_names),
                               keep_case,
                               text_pairs(std::move(seeds)),
                               std::move(seed_dictionary),
                               std::move(corrections),
                               std::move(corrections_file),
                               std::move(continue_from),
                               std::move(checkpoint),
                               std::move(save_model)};
      }));
  module.def("train_aligner", train, WithoutGil());

  py::class_<Glosser>(module, "Glosser")
      .def(py::init<const Aligner&, bool>())
      .def("gloss",
           [](const Glosser& glosser, std::string_view text) {
             std::vector<std::tuple<std::string, std::string, bool>> rows;
             for (const auto& [token, translation, unknown] : glosser.gloss(text)) {
               rows.emplace_back(token, translation, unknown);
             }
             return rows;
           })
      .def(
          "write",
          [](const Glosser& glosser, const Path& input, const Path& output, std::string encoding,
             bool interlinear, const Execution& execution) {
            write_glosses(glosser, input, output, {std::move(encoding), interlinear}, execution);
          },
          WithoutGil());
}

void bind_alignments(py::module_& module) {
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
          [](const Alignments& all, const Path& path, const std::string& format,
             const Execution& execution) {
            all.save(path, choose("format", format, link_format_names), execution);
          },
          WithoutGil())
      .def("id", [](const Alignments& all, std::size_t pair) { return all[pair].id; })
      .def("picture", [](const Alignments& all, std::size_t pair) { return all[pair].picture(); })
      .def("line",
           [](const Alignments& all, std::size_t pair) { return to_string(all.links(pair)); })
      .def("links",
           [](const Alignments& all, std::size_t pair) { return positions_of(all.links(pair)); })
      .def("probabilities",
           [](const Alignments& all, std::size_t pair) {
             std::vector<float> probabilities;
             for (const Link& link : all.links(pair)) probabilities.push_back(link.probability);
             return probabilities;
           })
      .def("sentence", [](const Alignments& all, std::size_t pair, bool is_source) {
        const Alignment alignment = all[pair];
        const auto& [text, tokens, offsets] = is_source ? alignment.source : alignment.target;
        return std::tuple(text, tokens, offsets);
      });

  py::class_<LinkOptions>(module, "LinkOptions")
      .def(
          py::init([](const std::string& links, std::optional<double> threshold, const Name& over) {
            return LinkOptions{choose("links", links, link_choice_names), threshold,
                               choose_if("links_over", over, links_over_names)};
          }));
  py::class_<LinkOutput>(module, "LinkOutput")
      .def(py::init([](Path path, const Name& format, Path forward, Path reverse) {
        return LinkOutput{std::move(path), choose_if("format", format, link_format_names),
                          std::move(forward), std::move(reverse)};
      }));
  module.def("align", align, WithoutGil());
  module.def("write_links", write_links, WithoutGil());

  py::class_<ScoreOutput>(module, "ScoreOutput")
      .def(py::init([](Path scores, Path kept, Path kept_target, Path rejected, double threshold,
                       std::string source, std::string target) {
        return ScoreOutput{
            std::move(scores),   std::move(kept), std::move(kept_target),
            std::move(rejected), threshold,       {std::move(source), std::move(target)}};
      }));
  module.attr("score_threshold") = ScoreOutput().threshold;
  module.def("score", score, WithoutGil());
  module.def("write_scores", write_scores, WithoutGil());
}

void bind_transfer(py::module_& module) {
  module.def(
      "transfer",
      [](const Bitext& bitext, const ModelSource& model, const Execution& execution) {
        std::vector<std::pair<std::string, Words>> rows;
        for (auto& [text, doubtful] : transfer(bitext, model, execution))
          rows.emplace_back(std::move(text), std::move(doubtful));
        return rows;
      },
      WithoutGil());
  using Span = std::tuple<std::size_t, std::size_t, bool>;
  module.def(
      "transfer_spans",
      [](const Aligner& aligner, std::string source, std::string target, const Positions& given,
         const Execution& execution) {
        std::vector<LabelledSpan> spans;
        for (const auto& [start, end] : given) spans.push_back({start, end});
        std::vector<Span> rows;
        for (const LabelledSpan& span :
             transfer_spans(aligner, {std::move(source), std::move(target)}, spans, execution))
          rows.emplace_back(span.start, span.end, span.is_sure);
        return rows;
      },
      WithoutGil());
  module.def("write_transfer", write_transfer, WithoutGil());
}

template <class Found>
auto measures(const GoldFile& gold, const Found& found) {
  const Accuracy accuracy = evaluate(gold, found);
  return std::tuple(accuracy.precision(), accuracy.recall(), accuracy.f1(), accuracy.error_rate(),
                    accuracy.sentences);
}

void bind_link_files(py::module_& module) {
  py::class_<GoldFile>(module, "GoldFile")
      .def(py::init<Path, std::optional<std::uint32_t>, std::string>());
  module.def("evaluate_links", measures<Alignments>, WithoutGil());
  module.def("evaluate_links", measures<Path>, WithoutGil());

  py::class_<PageOptions>(module, "PageOptions")
      .def(py::init())
      .def_readwrite("first", &PageOptions::first)
      .def_readwrite("pairs", &PageOptions::pairs)
      .def_readwrite("entries", &PageOptions::entries)
      .def_readwrite("all_examples", &PageOptions::all_examples)
      .def_readwrite("worst", &PageOptions::worst)
      .def_readwrite("gold", &PageOptions::gold);
  module.def("write_page", write_page, WithoutGil());

  py::class_<LinkedBitext>(module, "LinkedBitext")
      .def(py::init<const Bitext&, const Path&>())
      .def("next", &LinkedBitext::next);
  py::class_<SymmetrizeOptions>(module, "SymmetrizeOptions")
      .def(py::init([](const std::string& method, std::string encoding) {
        return SymmetrizeOptions{choose("method", method, symmetrization_names),
                                 std::move(encoding)};
      }));
  module.def("symmetrize", symmetrize_files, WithoutGil());
  module.def("retokenize", retokenize, WithoutGil());
}

}  // namespace

void bind_aligner(py::module_& module) {
  bind_bitext(module);
  bind_model(module);
  bind_alignments(module);
  bind_entries(module);
  bind_transfer(module);
  bind_link_files(module);
  bind_sentences(module);
}

}  // namespace interlin::python
