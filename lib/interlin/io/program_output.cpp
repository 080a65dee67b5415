#include "interlin/io/program_output.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "interlin/io/descriptor.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::io {
namespace {

class ProgramOutput : public ByteSource {
 public:
  explicit ProgramOutput(OnExit on_exit) : on_exit_(std::move(on_exit)) {}
  ProgramOutput(const ProgramOutput&) = delete;
  ProgramOutput& operator=(const ProgramOutput&) = delete;
  ~ProgramOutput() override {
    if (process_ > 0) ::kill(process_, SIGKILL);
    wait();
  }

  bool start(std::vector<std::string> command, std::string_view input, std::size_t cpu_seconds) {
    TemporaryFile given;
    given.drop_name();
    messages_.drop_name();
    given.write(input);
    ::lseek(given.number(), 0, SEEK_SET);
    std::array ends{-1, -1};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) given.fail("make a pipe");
    output_ = std::make_unique<Descriptor>(ends[0], command.front());
    const Descriptor written(ends[1], command.front());

    std::vector<char*> arguments(command.size() + 1);
    std::ranges::transform(command, arguments.begin(),
                           [](std::string& each) { return each.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, given.number(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, written.number(), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, messages_.number(), STDERR_FILENO);
    if (::posix_spawnp(&process_, arguments[0], &actions, nullptr, arguments.data(), environ) != 0)
      process_ = 0;
    posix_spawn_file_actions_destroy(&actions);
    const rlimit limit{cpu_seconds, cpu_seconds};
    if (process_ > 0) ::prlimit(process_, RLIMIT_CPU, &limit, nullptr);
    return process_ > 0;
  }

  std::size_t read(char* buffer, std::size_t size) override {
    const std::size_t count = output_->read(buffer, size);
    if (count == 0 && process_ > 0) {
      const bool has_failed = wait() != 0;
      on_exit_(has_failed, messages());
    }
    return count;
  }

 private:
  int wait() {
    int status = 0;
    while (process_ > 0 && ::waitpid(process_, &status, 0) < 0 && errno == EINTR) {
    }
    process_ = 0;
    return status;
  }

  std::string messages() const {
    std::string start(std::clamp<off_t>(::lseek(messages_.number(), 0, SEEK_END), 0, 1 << 20), ' ');
    messages_.read_at(0, start);
    return text::escape_invalid_bytes(start);
  }

  OnExit on_exit_;
  TemporaryFile messages_;
  std::unique_ptr<Descriptor> output_;
  pid_t process_ = 0;
};

}  // namespace

std::unique_ptr<ByteSource> open_program_output(std::vector<std::string> command,
                                                std::string_view input, std::size_t cpu_seconds,
                                                OnExit on_exit) {
  auto output = std::make_unique<ProgramOutput>(std::move(on_exit));
  if (!output->start(std::move(command), input, cpu_seconds)) return nullptr;
  return output;
}

}  // namespace interlin::io
