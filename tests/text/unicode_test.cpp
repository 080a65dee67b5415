#include "interlin/text/unicode.hpp"

#include <map>
#include <ostream>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/text/breaker.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::text {
namespace {

using Pieces = std::vector<std::string_view>;

TEST_CASE("folding joins letter cases and normal forms") {
  CHECK(fold_case("Straße") == "strasse");
  CHECK(fold_case("E\u0301TE\u0301") == "été");
  CHECK(normalise("E\u0301") == "É");
}

TEST_CASE("characters are code points") {
  CHECK(count_characters("aé北😀") == 4);
  CHECK(first_characters("aé北😀", 3) == "aé北");
  CHECK(last_characters("aé北😀", 2) == "北😀");
  CHECK(last_characters("a", 2) == "a");
  CHECK_FALSE(is_valid_utf8("\xED\xA0\x80"));
  CHECK(is_punctuation("«…"));
  CHECK_FALSE(is_punctuation("-3"));
}

TEST_CASE("words are found with and without spaces") {
  Breaker breaker;
  Pieces pieces;
  breaker.split(" Hello,\u00A0world!", pieces);
  CHECK(pieces == Pieces{"Hello", ",", "world", "!"});
  breaker.split("我们在北京", pieces);
  CHECK(pieces == Pieces{"我们", "在", "北京"});
  split_at_blanks(" a\u00A0b\tc  d", pieces);
  CHECK(pieces == Pieces{"a\u00A0b", "c", "d"});
}

TEST_CASE("a vocabulary numbers words as a map does") {
  std::mt19937 random(1);
  Vocabulary vocabulary;
  std::map<std::string, WordId> truth;
  for (int draw = 0; draw < 5000; ++draw) {
    const std::string word = std::string(random() % 12, 'x') + std::to_string(random() % 300);
    const WordId id = truth.try_emplace(word, truth.size()).first->second;
    CHECK(vocabulary.add(word) == id);
    CHECK(vocabulary[id] == word);
  }
  CHECK(vocabulary.find("absent") == no_word);
}

}  // namespace
}  // namespace interlin::text
