#include "interlin/io/spool.hpp"

#include <cstdlib>

#include <fcntl.h>
#include <unistd.h>

namespace interlin::io {
namespace {

std::unique_ptr<Descriptor> open_temporary() {
  // /tmp is often held in memory, which a spool is there to spare.
  const char* chosen = std::getenv("TMPDIR");
  const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/var/tmp";
  std::string path = folder + "/interlin-XXXXXX";
  const std::string name = "a temporary file in " + folder + " (set TMPDIR to use another folder)";
  auto file = std::make_unique<Descriptor>(::mkostemp(path.data(), O_CLOEXEC), name);
  ::unlink(path.c_str());
  return file;
}

}  // namespace

void Spool::add(std::string_view block) {
  if (!file_ && block.size() <= memory_left_) {
    memory_left_ -= block.size();
    held_.emplace_back(block);
    return;
  }
  if (!file_) file_ = open_temporary();
  file_->write(block);
  file_starts_.push_back(file_starts_.back() + block.size());
}

std::string_view Spool::read(std::size_t index, std::string& buffer) const {
  if (index < held_.size()) return held_[index];
  index -= held_.size();
  buffer.resize(file_starts_[index + 1] - file_starts_[index]);
  file_->read_at(file_starts_[index], buffer);
  return buffer;
}

}  // namespace interlin::io
