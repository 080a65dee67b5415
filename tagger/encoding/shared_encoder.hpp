#pragma once

#include <memory>
#include <mutex>
#include <utility>

#include "interlin/execution/encoder_source.hpp"

namespace interlin::tagger {

/// An encoder that threads and taggers take turns at.
class SharedEncoder {
 public:
  explicit SharedEncoder(std::shared_ptr<Encoder> encoder) : encoder_(std::move(encoder)) {}

  std::vector<TokenVectors> encode(std::span<const std::vector<std::string>> sentences,
                                   std::size_t width) {
    const std::scoped_lock lock(mutex_);
    return interlin::encode(*encoder_, sentences, width);
  }

 private:
  std::shared_ptr<Encoder> encoder_;
  std::mutex mutex_;
};

}  // namespace interlin::tagger
