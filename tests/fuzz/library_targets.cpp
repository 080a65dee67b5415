#include <cmath>

#include "interlin/discrete/chain.hpp"
#include "interlin/discrete/diagram.hpp"
#include "interlin/discrete/sampler.hpp"
#include "interlin/discrete/tables.hpp"
#include "interlin/discrete/training.hpp"
#include "interlin/document/document.hpp"
#include "interlin/hmm_files/model_json.hpp"
#include "interlin/hmm_files/number_table.hpp"
#include "interlin/hmm_files/sequence_reader.hpp"
#include "interlin/kernels/denormals.hpp"
#include "interlin/numeric/training.hpp"
#include "interlin/segment/sentence_rules.hpp"
#include "interlin/text/unicode.hpp"
#include "tests/fuzz/targets.hpp"

namespace interlin::fuzz {
namespace {

using namespace discrete;
using namespace hmm_files;

void read_lines(std::string_view bytes) {
  for (const char* encoding : {"", "shift_jis"}) {
    for (const bool split : {false, true}) {
      io::LineReader lines(file_of(bytes), {encoding, 16, split});
      for (bool more = true; more;) {
        try {
          std::string_view line;
          more = lines.next(line);
          expect(text::is_valid_utf8(line) && line.size() <= 16, "lines are valid and bounded");
        } catch (const io::BadLine& error) {
          expect(lines.line_number() <= bytes.size(), error.what());
        }
      }
    }
  }
}

void read_paragraphs(std::string_view bytes, document::Format format) {
  segment::Abbreviations abbreviations;
  for (const auto& paragraph : document::read_document(file_of(bytes), {format}).paragraphs) {
    expect(text::is_valid_utf8(paragraph.text), "a paragraph is valid text");
    abbreviations.learn(paragraph.text);
    for (const std::string_view sentence : split_sentences(paragraph.text, abbreviations)) {
      expect(paragraph.cues.empty() || paragraph.time_of(sentence).end >= 0, "a time is a number");
    }
  }
}

void use_numeric(const numeric::Parameters& start, const numeric::Series& series) {
  const Execution alone{.threads = 1};
  const numeric::Trained trained = train(start, series, {.iterations = 2}, alone);
  expect(!std::isnan(trained.fit.log_likelihood), "a likelihood is a number");
  viterbi(trained.model, series, alone);
  parse_model(model_json(NumericFile{trained.model}));
}

void read_table(std::string_view bytes) {
  const NumberTable table(
      file_of(bytes), {}, Progress::silent(),
      bytes.size() % 5 == 0 ? NumberTable::Copy::workbook : NumberTable::Copy::text);
  table.write_with_column("state", std::vector<std::string_view>(table.series().rows()),
                          [](std::string_view) {});
  if (table.series().columns > 8) return;
  const auto emission = static_cast<numeric::Emission>(bytes.size() % 4);
  use_numeric({emission,
               static_cast<numeric::Covariance>(bytes.size() / 4 % 4),
               {"a", "b"},
               table.column_names(),
               emission == numeric::Emission::mixture ? 2U : 1U},
              table.series());
}

void use_model(std::string_view bytes) {
  const AnyModel any = parse_model(bytes);
  if (const auto* file = std::get_if<NumericFile>(&any)) {
    use_numeric(file->model.parameters(), sample(file->model, 6, 1).series);
    return;
  }
  const auto& model = std::get<Model>(any);
  expect(std::get<Model>(parse_model(model_json(model))).parameters() == model.parameters(),
         "JSON reads back");
  diagram(model);
  expect(!stationary_distributions(model).empty(), "a chain has a stationary distribution");

  const Sequence sequence{Sampler(model, 1).sample(6).symbols};
  const kernels::FlushDenormals as_in_the_program;
  Workspace workspace;
  expect(!std::isnan(log_likelihood(model, sequence, workspace)), "a likelihood is a number");
  tables(model, sequence, workspace);
  best_paths(model, sequence, 3, workspace);
  const Trained trained = train(model, {&sequence, 1}, {.iterations = 2}, {.threads = 1});
  expect(std::isfinite(trained.fit.log_likelihood), "training keeps its data possible");
}

void read_sequences(std::string_view bytes, Kind kind) {
  SequenceReader reader(file_of(bytes), {}, kind);
  const std::vector<Sequence> sequences = reader.read_all();
  std::vector<std::string> states = reader.states();
  if (states.size() > 8) return;
  const Model model(even_parameters(kind, states, reader.symbols()));
  SequenceReader(file_of(bytes), {}, model.parameters()).read_all();
  train(model, sequences, {.iterations = 1}, {.threads = 1});
}

}  // namespace

Targets library_targets() {
  Targets targets{
      {"lines", read_lines},
      {"hmm-model", use_model},
      {"hmm-table", read_table},
      {"hmm-sequences", [](auto bytes) { read_sequences(bytes, Kind::state_emission); }},
      {"hmm-arc-sequences", [](auto bytes) { read_sequences(bytes, Kind::arc_emission); }}};
  for (const auto& named : document::format_names) {
    targets["document-" + std::string(named.first)] = [&named](auto bytes) {
      read_paragraphs(bytes, named.second);
    };
  }
  return targets;
}

}  // namespace interlin::fuzz
