#include "interlin/io/spool.hpp"

namespace interlin::io {

void Spool::add(std::string_view block) {
  if (!file_ && block.size() <= memory_left_) {
    memory_left_ -= block.size();
    held_.emplace_back(block);
    return;
  }
  if (!file_) {
    file_ = std::make_unique<TemporaryFile>();
    file_->drop_name();
  }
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
