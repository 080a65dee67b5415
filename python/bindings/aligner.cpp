#include <cmath>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "aligner/dictionary/dictionary.hpp"
#include "aligner/links/link_text.hpp"
#include "aligner/view/picture.hpp"
#include "python/bindings/alignments.hpp"
#include "python/bindings/bindings.hpp"

namespace interlin::python {
namespace {

using namespace aligner;
using WordPairs = std::vector<std::pair<std::string, std::string>>;

void set_files(PairSource& source, std::vector<std::string> paths,
               const std::optional<std::string>& format, std::string encoding,
               std::string source_name, std::string target_name) {
  source.files = {
      std::move(paths), {}, std::move(encoding), std::move(source_name), std::move(target_name)};
  if (format) source.files.format = choose("format", *format, bitext_formats);
}

void bind_source(py::module_& module) {
  py::class_<PairSource>(module, "PairSource")
      .def(py::init([](bool tokenize, bool keep_tokens, bool skip_bad_lines) {
        return PairSource{
            .tokenize = tokenize,
            .reading = {.trust_tokens = keep_tokens, .skip_bad_lines = skip_bad_lines}};
      }))
      .def("set_files", set_files)
      .def("add", [](PairSource& pairs, std::string_view source, std::string_view target) {
        pairs.pairs.add({.source = source, .target = target});
      });
}

LinkOptions link_options(const std::string& links, std::optional<double> threshold) {
  std::vector<std::pair<std::string_view, LinkOptions>> choices = {
      {"posterior", {}}, {"forward", {Decoding::forward}}, {"reverse", {Decoding::reverse}}};
  for (const auto& [name, method] : symmetrizations) {
    choices.emplace_back(name, LinkOptions{Decoding::symmetrized, method});
  }
  LinkOptions options = choose("links", links, choices);
  if (threshold && options.decoding != Decoding::posterior) {
    throw UsageError("Viterbi links have no threshold; leave out threshold or links");
  }
  options.threshold = threshold.value_or(options.threshold);
  if (std::isnan(options.threshold) || options.threshold < 0 || options.threshold > 1) {
    throw UsageError("threshold takes a number from 0 to 1");
  }
  return options;
}

template <class Field>
auto each_link(const Alignments& alignments, std::size_t pair, Field field) {
  const Links links = alignments.links(pair);
  std::vector<decltype(field(Link()))> fields(links.size());
  std::ranges::transform(links, fields.begin(), field);
  return fields;
}

/// One side of a pair: its text, its tokens and their offsets.
auto sentence(Alignments& alignments, std::size_t pair, bool is_source) {
  const AlignedPair& shown = alignments.present(pair);
  const Side side = is_source ? Side::source : Side::target;
  std::vector<std::pair<std::size_t, std::size_t>> offsets;
  for (const auto [start, end] : character_offsets(shown.text[side], shown.tokens[side])) {
    offsets.emplace_back(start, end);
  }
  return std::tuple(shown.text[side], shown.tokens[side], offsets);
}

void bind_alignments(py::module_& module) {
  py::class_<LinkOptions>(module, "LinkOptions").def(py::init(&link_options));
  py::class_<Alignments>(module, "Alignments")
      .def("__len__", &Alignments::size)
      .def("save", &Alignments::save, WithoutGil())
      .def("sentence", sentence)
      .def("id", [](Alignments& all, std::size_t pair) { return all.present(pair).record.id; })
      .def("links",
           [](const Alignments& all, std::size_t pair) {
             return each_link(all, pair,
                              [](Link link) { return std::pair(link.source, link.target); });
           })
      .def("probabilities",
           [](const Alignments& all, std::size_t pair) {
             return each_link(all, pair, [](Link link) { return link.probability; });
           })
      .def("line",
           [](const Alignments& all, std::size_t pair) {
             std::string line;
             append_links(line, all.links(pair));
             return line;
           })
      .def("picture", [](Alignments& all, std::size_t pair) {
        const AlignedPair& shown = all.present(pair);
        return draw_alignment(shown.tokens.source, shown.tokens.target, shown.links);
      });
}

struct Training {
  Training(const std::string& variant, bool keeps_case, const WordPairs& seeds)
      : options{.variant = choose("variant", variant, variants)}, keep_case(keeps_case) {
    for (const auto& [source, target] : seeds) options.seeds.push_back({source, target});
  }

  TrainingSettings options;
  bool keep_case;
};

/// Trains a model and, if links are asked for, aligns the same pairs without reading them again.
auto train_on(const PairSource& source, const Training& training, const LinkOptions* links,
              const Execution& execution) {
  PairPass pass(source, {.keep_case = training.keep_case}, execution);
  const StoredBitext bitext(pass.stream(), links != nullptr ? Keep::records : Keep::tokens);
  auto model = std::make_unique<Model>(train(bitext.corpus(), training.options, execution));
  std::unique_ptr<Alignments> alignments;
  if (links != nullptr) {
    StoredBitext::Replay stored(bitext, execution);
    alignments = std::make_unique<Alignments>(stored, *model, *links);
  }
  pass.finish();
  return std::pair(std::move(model), std::move(alignments));
}

auto align(const Model& model, const PairSource& source, const LinkOptions& links,
           const Execution& execution) {
  PairPass pass(source, model.text, execution);
  auto alignments = std::make_unique<Alignments>(pass.stream(), model, links);
  pass.finish();
  return alignments;
}

auto score(const Model& model, const PairSource& source, const Execution& execution) {
  PairPass pass(source, model.text, execution);
  std::vector<float> scores = score_pairs(pass.stream(), model);
  pass.finish();
  return scores;
}

auto dictionary(const Model& model, const PairSource& source, const DictionaryOptions& options,
                const Execution& execution) {
  PairPass pass(source, {Tokenisation::words, model.text.keep_case}, execution);
  const StoredBitext bitext(pass.stream(), Keep::records);
  const auto fields = [](const Entry& entry) {
    return std::tuple(entry.source, entry.target, entry.probability, entry.count,
                      entry.reverse_probability, entry.confidence, entry.source_example,
                      entry.target_example, entry.source_pos, entry.target_pos);
  };
  std::vector<decltype(fields(Entry()))> rows;
  for (const Entry& entry : build_dictionary(bitext, model, options, execution)) {
    rows.push_back(fields(entry));
  }
  pass.finish();
  return rows;
}

py::bytes model_bytes(const Model& model) {
  std::string bytes;
  save_model(model, [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

}  // namespace

void bind_aligner(py::module_& module) {
  bind_source(module);
  bind_alignments(module);
  py::class_<Training>(module, "AlignerTraining").def(py::init<std::string, bool, WordPairs>());
  py::class_<DictionaryOptions>(module, "DictionaryOptions")
      .def(py::init())
      .def_readwrite("terms", &DictionaryOptions::terms)
      .def_readwrite("reverse", &DictionaryOptions::reverse)
      .def_readwrite("min_count", &DictionaryOptions::min_count)
      .def_readwrite("min_confidence", &DictionaryOptions::min_confidence)
      .def_readwrite("min_probability", &DictionaryOptions::min_probability)
      .def_readwrite("max_translations", &DictionaryOptions::max_translations)
      .def_readwrite("words", &DictionaryOptions::words);

  py::class_<Model>(module, "Aligner")
      .def_static("train", train_on, WithoutGil())
      .def_static(
          "load", [](const std::string& path) { return load_model(path); }, WithoutGil())
      .def_static(
          "from_bytes",
          [](std::string_view bytes) { return load_model(*io::open_memory(bytes), "the pickle"); },
          WithoutGil())
      .def("to_bytes", model_bytes)
      .def("align", align, WithoutGil())
      .def("score", score, WithoutGil())
      .def("dictionary", dictionary, WithoutGil());
}

}  // namespace interlin::python
