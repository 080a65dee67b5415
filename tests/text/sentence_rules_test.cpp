#include "interlin/segment/sentence_rules.hpp"

#include <algorithm>
#include <random>
#include <string>

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "interlin/document/document.hpp"

namespace interlin::segment {
namespace {

/// With a bar between sentences.
std::string cut(std::string_view text) {
  Abbreviations abbreviations;
  abbreviations.learn(text);
  return fmt::format("{}", fmt::join(split_sentences(text, abbreviations), "|"));
}

/// A bar in `marked` stands for a space, and a double one for none.
void check_cuts(std::string marked) {
  std::string text = marked;
  for (std::size_t at = 0; (at = text.find("||")) != std::string::npos;) text.erase(at, 2);
  std::ranges::replace(text, '|', ' ');
  for (std::size_t at = 0; (at = marked.find("||")) != std::string::npos;) marked.erase(at, 1);
  CHECK(cut(text) == marked);
}

TEST_CASE("abbreviations, initials and ordinals end no sentence") {
  check_cuts(
      "Ask Dr. Lee or Mrs. J. R. Moss.|See Fig. 2 and Vol. IV.|It costs 3.50 in the U.S. Army.");
  check_cuts(
      "He lives in the U.S.|The flat is small.|So do I.|Then we sold pens, ink etc.|Nobody came.");
  check_cuts("Sie kam am 3. Mai mit z.B. Brot.|Er war 25.|Anna nicht.");
  check_cuts("2.1. Results are in.|They weigh 5 g.|Good.");
  check_cuts("Это писал А. С. Пушкин, см. Онегина.|Да.");
}

TEST_CASE("an abbreviation is learned from the text") {
  check_cuts("Zob. Alpha is here.|We saw zob. three and Zob. Beta.|Go.|Alpha will go.");
  check_cuts("We met the zob.|Alpha is here.");
}

TEST_CASE("closing marks stay with their sentence") {
  check_cuts(R"("Stop!" he said.|"Why?"|(Nobody knew.)|¿Qué?|Nada…|Fin.)");
  check_cuts("« Viens ! »|Il vint.|— Non ! dit-elle.");
  check_cuts("Er rief: „Komm!“|Sie kam.|»Gut.«|Ende.");
  check_cuts("Τι θέλεις;|Τίποτα.");
  check_cuts("他说：“好。”||“走吧！”||我们走了。||「はい。」と言った。||3.5です。");
  check_cuts("वह आया।|मैं गया।");
}

TEST_CASE("cutting keeps all but spaces") {
  const std::vector<std::string> pieces = {"a", "B", "Dr", ".",  ".", "!", "»", "\"",
                                           " ", " ", "。", "我", "1", "…", ";"};
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    while (random() % 20 != 0) text += pieces[random() % pieces.size()];
    std::string joined = cut(text);
    std::erase_if(joined, [](char byte) { return byte == ' ' || byte == '|'; });
    std::erase(text, ' ');
    CHECK(joined == text);
  }
}

std::string paragraphs(std::string_view text) {
  std::string all;
  for (const auto& paragraph : document::document_of_text(text).paragraphs)
    all += paragraph.text + '|';
  return all;
}

TEST_CASE("a line end in plain text is a space only where the text is wrapped") {
  CHECK(paragraphs("A title\nThe first paragraph ends here.\nThe second is not any longer.\nEnd") ==
        "A title|The first paragraph ends here.|The second is not any longer.|End|");
  CHECK(paragraphs("A title\nThis text was wrapped by\nAnna, who likes the well-\nknown width of "
                   "25 or so.\nIt ends.\nNext one") ==
        "A title|This text was wrapped by Anna, who likes the well-known width of 25 or so. It "
        "ends.|Next one|");
  CHECK(paragraphs(
            "駅の近くにある小さな店で新\nしい料理の本とコンピュー\nターを買いました。\n\n次") ==
        "駅の近くにある小さな店で新しい料理の本とコンピューターを買いました。|次|");
}

}  // namespace
}  // namespace interlin::segment
