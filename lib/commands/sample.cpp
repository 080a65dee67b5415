#include "commands/arguments.hpp"
#include "commands/commands.hpp"
#include "interlin/discrete/number_text.hpp"
#include "interlin/discrete/sampler.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::hmm_commands {
namespace {

struct SampleOptions {
  std::size_t length = 0;
  std::size_t count = 1;
  std::uint64_t seed = 1;
  bool labels = false;
};

OptionTable table_of(SampleOptions& options) {
  using namespace option;
  return {integer("length", "T", options.length, {1, hmm_files::max_sequence_length},
                  "symbols in each sequence")
              .unless_zero(),
          integer("count", "N", options.count, {0}, "sequences to draw"),
          integer("seed", "S", options.seed, {0}, "the seed of the random numbers"),
          flag("labels", options.labels, "write the hidden states too, as symbol/state")};
}

void write_symbols(const discrete::Model& model, const SampleOptions& options,
                   io::OutputFile& output, Progress& progress) {
  const discrete::Parameters& names = model.parameters();
  discrete::Sampler sampler(model, options.seed);
  const auto end_step = [&](bool is_last) {
    if (options.labels && model.kind() != discrete::Kind::chain)
      output.write("/" + names.states[sampler.state()]);
    output.write(is_last ? "\n" : " ");
  };
  progress.begin("Sampling", options.count);
  for (std::size_t done = 0; done < options.count; ++done, progress.advance(1)) {
    sampler.start();
    if (options.labels && model.kind() == discrete::Kind::arc_emission) end_step(false);
    for (std::size_t step = 1; step <= options.length; ++step) {
      output.write(names.symbols[sampler.next()]);
      end_step(step == options.length);
    }
  }
}

void write_numbers(const hmm_files::NumericFile& file, const SampleOptions& options,
                   io::TableWriter table) {
  const numeric::Parameters& model = file.model.parameters();
  std::vector<std::string> headings{file.sequence_column.empty() ? "sequence"
                                                                 : file.sequence_column};
  headings.insert(headings.end(), model.columns.begin(), model.columns.end());
  if (options.labels) headings.emplace_back("state");
  table.write_header(headings);
  std::vector<io::Cell> cells;
  discrete::Random seeds(options.seed);
  for (std::size_t number = 1; number <= options.count; ++number) {
    const auto [series, states] =
        sample(file.model, options.length, number == 1 ? options.seed : seeds.engine()());
    for (auto value = series.values.begin(); const hmm::State state : states) {
      cells.assign(1, {std::to_string(number), number});
      for (std::size_t column = 0; column < series.columns; ++column, ++value)
        cells.push_back({discrete::number_text(*value), *value});
      if (options.labels) cells.push_back({model.states[state]});
      table.write(cells);
    }
  }
  table.finish();
}

void run_sample(cli::CommandLine& line) {
  SampleOptions options;
  ModelArguments model(line);
  line.add(table_of(options));
  line.require("length");
  if (!line.parse()) return;
  const auto write = [&](io::OutputFile& output) {
    if (model.of_symbols() != nullptr)
      return write_symbols(*model.of_symbols(), options, output, *line.execution().progress);
    using enum io::TableFormat;
    const std::string& path = model.output_path();
    const io::TableFormat lines = io::format_named_by(path) == "tsv" ? tsv : plain_csv;
    write_numbers(*model.of_numbers(), options,
                  {io::is_workbook(path) ? xlsx : lines,
                   [&](std::string_view bytes) { output.write(bytes); }});
  };
  model.run(write, true);
}

}  // namespace

const cli::Command sample_command{
    .name = "sample",
    .arguments = "--model M --length T [--count N] [--seed S]",
    .summary = "Draw sequences from a model",
    .details =
        "Writes one sequence on each line. The same seed gives the same symbols on every machine,\n"
        "with or without their labels. A model of numbers gives a table, in CSV or XLSX.",
    .example = "interlin-hmm sample --model weather.json --length 100 --count 20 --labels",
    .run = run_sample};

}  // namespace interlin::hmm_commands
