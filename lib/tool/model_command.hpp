#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "interlin/cli/program.hpp"
#include "interlin/discrete/files/sequence_reader.hpp"
#include "interlin/discrete/inference.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::tool {

/// A command that reads a model and writes one result.
class ModelCommand : public cli::Command {
 public:
  void declare(cli::Options& options) override;
  void run(const cli::Options& options, const Execution& execution) override;

 private:
  virtual void write(const discrete::Model& model, io::OutputFile& output,
                     const Execution& execution) = 0;

  std::string model_path_;
  std::string output_path_ = "-";
};

/// One that also reads sequences.
class SequenceCommand : public ModelCommand {
 public:
  void declare(cli::Options& options) override;

 protected:
  discrete::SequenceReader open_sequences(const discrete::Model& model) const {
    return {paths_.front(), encoding_, model.parameters()};
  }

 private:
  std::vector<std::string> paths_{"-"};
  std::string encoding_;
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

}  // namespace interlin::tool
