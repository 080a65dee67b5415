#pragma once

#include <cfenv>

namespace interlin::kernels {

/// While it lives, this thread treats denormal numbers as zero. Probabilities that fade away would
/// otherwise slow the arithmetic by a factor of tens.
class FlushDenormals {
 public:
  FlushDenormals();
  ~FlushDenormals();
  FlushDenormals(const FlushDenormals&) = delete;
  FlushDenormals& operator=(const FlushDenormals&) = delete;

 private:
  std::fenv_t saved_{};
};

}  // namespace interlin::kernels
