#include "aligner/words/model/parts.hpp"

#include <array>

namespace interlin::aligner {
namespace {

constexpr Parts ibm1{};
constexpr Parts vogel{.word_order = true};
constexpr Parts best{
    .lexicon = {.levels = level_count,
                .smoothing = {7, 6, 5},
                .least_share = 8e-5F,
                .least_weight = 0.1F,
                .null_smoothing = 0.5F,
                .most_linked = 0.9,
                .spelling = true,
                .link_rates = true},
    .near_diagonal = true,
    .word_order = true,
    .jumps = {.null_probability = 0.1F, .uniform_share = 0.05F, .by_class = true},
    .cells = {.mark_to_word = 0.5F, .affinity = true, .floor = 0.025F, .function_word_floor = 0.3F},
    .fertility = 2.1F,
    .agreement = true,
    .careful_decoding = true};

}  // namespace

const Parts& parts_of(Variant variant) {
  static constexpr std::array by_number{ibm1, vogel, best};
  return by_number.at(static_cast<std::size_t>(variant));
}

}  // namespace interlin::aligner
