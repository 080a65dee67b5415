#include "interlin/io/program_output.hpp"

#include <array>
#include <optional>
#include <utility>

#include "interlin/io/descriptor.hpp"
#include "interlin/system/system.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::io {
namespace {

class ProgramOutput : public ByteSource {
 public:
  explicit ProgramOutput(OnExit on_exit) : on_exit_(std::move(on_exit)) {}
  ProgramOutput(const ProgramOutput&) = delete;
  ProgramOutput& operator=(const ProgramOutput&) = delete;
  ~ProgramOutput() override {
    if (!process_) return;
    system::kill(*process_);
    system::wait(*process_);
  }

  bool start(std::span<const std::string> command, std::string_view input,
             std::size_t cpu_seconds) {
    TemporaryFile given;
    given.drop_name();
    messages_.drop_name();
    given.write(input);
    system::rewind(given.number());
    const system::Pipe pipe = system::make_pipe();
    output_ = std::make_unique<Descriptor>(pipe.reading, command.front());
    const Descriptor written(pipe.writing, command.front());
    process_ =
        system::start(command, std::array{given.number(), written.number(), messages_.number()});
    if (process_) system::limit_cpu_time(*process_, cpu_seconds);
    return process_.has_value();
  }

  std::size_t read(char* buffer, std::size_t size) override {
    const std::size_t count = output_->read(buffer, size);
    if (count == 0 && process_) {
      const bool has_failed = !system::wait(*process_);
      process_.reset();
      on_exit_(has_failed, messages());
    }
    return count;
  }

 private:
  std::string messages() const {
    std::string start(1 << 20, ' ');
    start.resize(messages_.read_some_at(0, start));
    return text::escape_invalid_bytes(start);
  }

  OnExit on_exit_;
  TemporaryFile messages_;
  std::unique_ptr<Descriptor> output_;
  std::optional<system::Process> process_;
};

}  // namespace

std::unique_ptr<ByteSource> open_program_output(const std::vector<std::string>& command,
                                                std::string_view input, std::size_t cpu_seconds,
                                                OnExit on_exit) {
  auto output = std::make_unique<ProgramOutput>(std::move(on_exit));
  if (!output->start(command, input, cpu_seconds)) return nullptr;
  return output;
}

}  // namespace interlin::io
