#include <ostream>

#include <doctest/doctest.h>

#include "interlin/error.hpp"
#include "interlin/options/option.hpp"

namespace interlin {
namespace {

struct Oven {
  std::size_t minutes = 0;
  std::optional<double> heat = {};
  char side = 't';
};

OptionTable table_of(Oven& oven) {
  return {option::integer("minutes", "N", oven.minutes, {1, 90}, "how long").unless_zero(),
          option::probability("heat", oven.heat, "how hot"),
          option::choice("side", oven.side, {{"top", 't'}, {"bottom", 'b'}}, "from where")};
}

TEST_CASE("a row sets its field from text, and refuses what is out of range") {
  Oven oven;
  const OptionTable table = table_of(oven);
  CHECK(table[2].full_help() == "from where: top, bottom (default: top)");
  table[0].assign("90");
  table[1].assign("2.5e-1");
  table[2].assign("Bottom");
  CHECK((oven.minutes == 90 && oven.heat == 0.25 && oven.side == 'b'));
  for (const char* wrong : {"0", "91", "-1", "1.5", "", "9 ", "99999999999999999999"})
    CHECK_THROWS_AS(table[0].assign(wrong), UsageError);
  CHECK_THROWS_AS(table[1].assign("nan"), UsageError);
  CHECK_THROWS_WITH(table[2].assign("left"), "side takes one of top, bottom; not 'left'");
}

TEST_CASE("the same rows check a struct that a program has filled in") {
  CHECK_NOTHROW(require_valid(Oven()));
  CHECK_THROWS_WITH(require_valid(Oven{.minutes = 91}),
                    "minutes takes a whole number from 1 to 90, not 91");
  CHECK_THROWS_AS(require_valid(Oven{.heat = 2}), UsageError);
}

}  // namespace
}  // namespace interlin
