#include "interlin/kernels/denormals.hpp"

#include <cstdint>

#if defined(__SSE2__)
#include <pmmintrin.h>
#endif

namespace interlin::kernels {

FlushDenormals::FlushDenormals() {
  std::fegetenv(&saved_);
  // Standard C++ has no way to ask for this. Other processors keep their denormals.
#if defined(__SSE2__)
  _mm_setcsr(_mm_getcsr() | _MM_FLUSH_ZERO_ON | _MM_DENORMALS_ZERO_ON);
#elif defined(__aarch64__)
  constexpr std::uint64_t flush_to_zero = std::uint64_t{1} << 24;
  std::uint64_t control = 0;
  asm volatile("mrs %0, fpcr" : "=r"(control));
  asm volatile("msr fpcr, %0" : : "r"(control | flush_to_zero));
#endif
}

FlushDenormals::~FlushDenormals() { std::fesetenv(&saved_); }

}  // namespace interlin::kernels
