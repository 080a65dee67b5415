#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "commands/data_options.hpp"
#include "interlin/cli/program.hpp"
#include "interlin/discrete/inference.hpp"
#include "interlin/hmm_files/model_json.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/numeric/inference.hpp"

namespace interlin::hmm_commands {

/// A command that reads a model and writes one result.
class ModelCommand : public cli::Command {
 public:
  void declare(cli::Options& options) override;
  void run(const cli::Options& options, const Execution& execution) override;

 protected:
  const std::string& output_path() const { return output_path_; }

 private:
  /// Whether its result for a model of numbers may be a workbook.
  virtual bool writes_tables() const { return false; }
  virtual void write(const discrete::Model& model, io::OutputFile& output,
                     const Execution& execution) = 0;
  virtual void write_numeric(const hmm_files::NumericFile& file, io::OutputFile& output,
                             const Execution& execution) = 0;

  std::string model_path_;
  std::string output_path_ = "-";
};

/// One that also reads sequences.
class SequenceCommand : public ModelCommand {
 public:
  void declare(cli::Options& options) override;

 protected:
  hmm_files::SequenceReader open_sequences(const discrete::Model& model) const {
    return {paths_.front(), data_.for_symbols(), model.parameters()};
  }

 private:
  virtual hmm_files::NumberTable::Copy copy_wanted() const {
    return hmm_files::NumberTable::Copy::none;
  }
  /// The whole result for a model of numbers.
  virtual std::string answer_table(const numeric::Model& model, const hmm_files::NumberTable& table,
                                   const Execution& execution) const = 0;
  void write_numeric(const hmm_files::NumericFile& file, io::OutputFile& output,
                     const Execution& execution) final;

  std::vector<std::string> paths_{"-"};
  DataOptions data_;
};

/// One that answers each line on its own: in parallel, in order, and as the lines of a pipe come.
class LineCommand : public SequenceCommand {
 protected:
  struct Question {
    const discrete::Model& model;
    const discrete::Sequence& sequence;
    std::size_t line;
    discrete::Workspace& workspace;
  };
  struct Answer {
    std::string text;
    /// For standard error, if not empty.
    std::string warning = {};
  };

 private:
  struct Batch;

  virtual std::string header(const discrete::Model& /*model*/) const { return {}; }
  virtual Answer answer(const Question& question) const = 0;

  void write(const discrete::Model& model, io::OutputFile& output,
             const Execution& execution) final;
  void answer_all(const discrete::Model& model, const std::string& file, Batch& batch) const;
};

/// Each name after a tab.
std::string columns(const std::vector<std::string>& names);

}  // namespace interlin::hmm_commands
