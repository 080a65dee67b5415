#include <cstdint>
#include <limits>

#include "commands/commands.hpp"
#include "commands/model_command.hpp"
#include "interlin/discrete/number_text.hpp"
#include "interlin/discrete/sampler.hpp"
#include "interlin/io/tables/table_reader.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::hmm_commands {
namespace {

class Sample : public ModelCommand {
  cli::CommandHelp help() const override {
    return {
        "sample", "--model M --length T [--count N] [--seed S]", "Draw sequences from a model",
        "Writes one sequence on each line. The same seed gives the same symbols on every machine,\n"
        "with or without their labels. A model of numbers gives a table, in CSV or XLSX.",
        "interlin-hmm sample --model weather.json --length 100 --count 20 --labels"};
  }

  void declare(cli::Options& options) override {
    constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
    ModelCommand::declare(options);
    options.integer({"length", "T", "symbols in each sequence"}, length_, 1,
                    hmm_files::max_sequence_length);
    options.require("length");
    options.integer({"count", "N", "sequences to draw"}, count_, 0, any);
    options.integer({"seed", "S", "the seed of the random numbers"}, seed_, 0, any);
    options.flag("labels", labels_, "write the hidden states too, as symbol/state");
  }

  void write(const discrete::Model& model, io::OutputFile& output,
             const Execution& execution) override {
    discrete::Sampler sampler(model, seed_);
    execution.progress->begin("Sampling", count_);
    for (std::size_t done = 0; done < count_; ++done) {
      write_sequence(model.parameters(), sampler, output);
      execution.progress->advance(1);
    }
  }

  bool writes_tables() const override { return true; }
  void write_numeric(const hmm_files::NumericFile& file, io::OutputFile& output,
                     const Execution& /*execution*/) override {
    const numeric::Parameters& model = file.model.parameters();
    io::TableWriter table(
        io::is_workbook(output_path()) ? io::TableFormat::xlsx : io::TableFormat::plain_csv,
        [&](std::string_view bytes) { output.write(bytes); });
    std::vector<std::string> headings{file.sequence_column.empty() ? "sequence"
                                                                   : file.sequence_column};
    headings.insert(headings.end(), model.columns.begin(), model.columns.end());
    if (labels_) headings.emplace_back("state");
    table.write_header(headings);
    std::vector<io::Cell> cells;
    discrete::Random seeds(seed_);
    for (std::size_t number = 1; number <= count_; ++number) {
      const auto [series, states] =
          sample(file.model, length_, number == 1 ? seed_ : seeds.engine()());
      for (auto value = series.values.begin(); const hmm::State state : states) {
        cells.assign(1, {std::to_string(number), number});
        for (std::size_t column = 0; column < series.columns; ++column, ++value)
          cells.push_back({discrete::number_text(*value), *value});
        if (labels_) cells.push_back({model.states[state]});
        table.write(cells);
      }
    }
    table.finish();
  }

  void write_sequence(const discrete::Parameters& model, discrete::Sampler& sampler,
                      io::OutputFile& output) const {
    const auto end_step = [&](bool is_last) {
      if (labels_ && model.kind != discrete::Kind::chain) {
        output.write("/" + model.states[sampler.state()]);
      }
      output.write(is_last ? "\n" : " ");
    };
    sampler.start();
    if (labels_ && model.kind == discrete::Kind::arc_emission) end_step(false);
    for (std::size_t step = 1; step <= length_; ++step) {
      output.write(model.symbols[sampler.next()]);
      end_step(step == length_);
    }
  }

  std::size_t length_ = 0;
  std::size_t count_ = 1;
  std::uint64_t seed_ = 1;
  bool labels_ = false;
};

}  // namespace

std::shared_ptr<cli::Command> sample_command() { return std::make_shared<Sample>(); }

}  // namespace interlin::hmm_commands
