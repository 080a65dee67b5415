#pragma once

#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace interlin {

/// A vector for each token of a sentence, one after another. That of a token which the encoder does
/// not know is all zeros. A sentence that it cannot take, such as one that is too long, has none.
struct TokenVectors {
  std::size_t width = 0;
  std::vector<float> values = {};

  std::size_t size() const { return width == 0 ? 0 : values.size() / width; }
  std::span<const float> operator[](std::size_t token) const {
    return std::span(values).subspan(token * width, width);
  }

  /// Appends a token's vector at length 1, and returns true, if there is one.
  bool append_unit(std::size_t token, std::vector<float>& out) const {
    if (token >= size()) return false;
    const std::span<const float> row = (*this)[token];
    const float length = std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0F));
    if (!std::isnormal(length)) return false;
    for (const float value : row) out.push_back(value / length);
    return true;
  }
};

/// A pretrained model that describes words in their context. The vectors of words that mean the
/// same point the same way, in any language.
class Encoder {
 public:
  virtual ~Encoder() = default;

  /// One result for each sentence. A call of the libraries makes one such call at a time.
  virtual std::vector<TokenVectors> encode(std::span<const std::vector<std::string>> sentences) = 0;
};

}  // namespace interlin
