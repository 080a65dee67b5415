#include "interlin/segment/tokeniser.hpp"

#include <ostream>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

std::string cut(Tokeniser& tokeniser, std::string_view text) {
  std::vector<std::string_view> tokens;
  tokeniser.split(text, tokens);
  return fmt::format("{}", fmt::join(tokens, "|"));
}

TEST_CASE("raw text is cut into the words that a dictionary would list") {
  Tokeniser tokeniser;
  CHECK(cut(tokeniser, "A well-known mother-in-law - or not-") ==
        "A|well-known|mother-in-law|-|or|not|-");
  CHECK(cut(tokeniser, "(L'été qu’il a) l' an") == "(|L'|été|qu’|il|a|)|l'|an");
  CHECK(cut(tokeniser, "don't k'an O'Neil") == "don't|k'an|O'Neil");
  CHECK(cut(tokeniser, "'--dry-run', -f. See https://a.org/b?c.") ==
        "'|--dry-run|'|,|-f|.|See|https://a.org/b?c|.");
  CHECK(cut(tokeniser, "«\u00A0--all\u00A0» „www.a.org/b“ -f\u00A0:") ==
        "«|--all|»|„|www.a.org/b|“|-f|:");
  CHECK(cut(tokeniser, "(www.a.org/b_(c)). [--color[=WHEN]]") ==
        "(|www.a.org/b_(c)|)|.|[|--color[=WHEN]|]");
  CHECK(cut(tokeniser, "{on,off} {0,-8}") == "{|on|,|off|}");
  CHECK(cut(tokeniser, "ฉันชอบ\u200Bกิน 3.14") == "ฉัน|ชอบ|กิน|3.14");
  CHECK(cut(tokeniser, "%-10s%lu<a href='x y'>{n}${v}$HOME{{ w }}&nbsp;%(k)s%<PRIu64>").empty());
  CHECK(cut(tokeniser, "50%off a < b & c {d e}") == "50|%|off|a|<|b|&|c|{|d|e|}");
  CHECK(cut(tokeniser, "x<y and y>z, R&D; <0>a</0><br />") == "x|<|y|and|y|>|z|,|R|&|D|;|a");
  CHECK(cut(tokeniser, "\u200Fالبيت\u200F \u2067كبير\u2069.") == "البيت|كبير|.");
}

TEST_CASE("decomposed text is cut where composed text is") {
  Tokeniser tokeniser;
  const auto agree = [&](std::string_view decomposed) {
    return text::normalise(cut(tokeniser, decomposed)) ==
           cut(tokeniser, text::normalise(decomposed));
  };
  CHECK(agree("カ\u3099イト\u3099フ\u3099ックか\u3099好きて\u3099す。"));
  CHECK(agree("3\u1100\u1162, d'a\u0308 l'e\u0301te\u0301"));
}

TEST_CASE("a tokeniser that remembers chunks cuts as a fresh one does") {
  const std::vector<std::string> parts = {"a",    "é",  "l'", "-", " ",     ".",
                                          "北京", "%s", "<",  "1", "\u00A0"};
  std::mt19937 random(7);
  Tokeniser used;
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (std::size_t length = random() % 8; length > 0; --length) {
      text += parts[random() % parts.size()];
    }
    Tokeniser fresh;
    REQUIRE(cut(used, text) == cut(fresh, text));
  }
}

}  // namespace
}  // namespace interlin::segment
