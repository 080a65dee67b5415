#include <algorithm>
#include <ostream>
#include <random>
#include <set>
#include <string>
#include <vector>

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "aligner/dictionary/dictionary.hpp"
#include "aligner/engine/training/train.hpp"
#include "aligner/formats/formats.hpp"
#include "aligner/formats/po_reader.hpp"
#include "aligner/links/carry.hpp"
#include "aligner/view/picture.hpp"
#include "interlin/segment/markup.hpp"
#include "interlin/segment/tokeniser.hpp"
#include "interlin/text/unicode.hpp"
#include "tests/support/files.hpp"

namespace interlin::aligner {
namespace {

std::string cut(segment::Tokeniser& tokeniser, std::string_view text) {
  std::vector<std::string_view> tokens;
  tokeniser.split(text, tokens);
  return fmt::format("{}", fmt::join(tokens, "|"));
}

TEST_CASE("raw text is cut into the words that a dictionary would list") {
  segment::Tokeniser tokeniser;
  CHECK(cut(tokeniser, "A well-known mother-in-law - or not-") ==
        "A|well-known|mother-in-law|-|or|not|-");
  CHECK(cut(tokeniser, "(L'été qu’il a) l' an") == "(|L'|été|qu’|il|a|)|l'|an");
  CHECK(cut(tokeniser, "don't k'an O'Neil") == "don't|k'an|O'Neil");
  CHECK(cut(tokeniser, "'--dry-run', -f. See https://a.org/b?c.") ==
        "'|--dry-run|'|,|-f|.|See|https://a.org/b?c|.");
  CHECK(cut(tokeniser, "ฉันชอบ\u200Bกิน 3.14") == "ฉัน|ชอบ|กิน|3.14");
  CHECK(cut(tokeniser, "%-10s%lu<a href='x y'>{n}${v}$HOME{{ w }}&nbsp;%(k)s%<PRIu64>").empty());
  CHECK(cut(tokeniser, "50%off a < b & c {d e}") == "50|%|off|a|<|b|&|c|{|d|e|}");
  CHECK(cut(tokeniser, "x<y and y>z, R&D; <0>a</0><br />") == "x|<|y|and|y|>|z|,|R|&|D|;|a");
  CHECK(cut(tokeniser, "\u200Fالبيت\u200F \u2067كبير\u2069.") == "البيت|كبير|.");
}

TEST_CASE("decomposed text is cut where composed text is") {
  segment::Tokeniser tokeniser;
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
  segment::Tokeniser used;
  for (int round = 0; round < 2000; ++round) {
    std::string text;
    for (std::size_t length = random() % 8; length > 0; --length) {
      text += parts[random() % parts.size()];
    }
    segment::Tokeniser fresh;
    REQUIRE(cut(used, text) == cut(fresh, text));
  }
}

TEST_CASE("shortcut marks go, and identifiers stay") {
  const auto without = [](std::string source, std::string target) {
    segment::remove_mnemonics(source, target);
    return source + "|" + target;
  };
  CHECK(without("Sa_ve", "保存(_V)") == "Save|保存");
  CHECK(without("&Open", "Ö&ffnen") == "Open|Öffnen");
  CHECK(without("Call AT&T", "AT&T anrufen") == "Call AT&T|AT&T anrufen");
  CHECK(without("The R&D budget", "Der F&E-Etat") == "The R&D budget|Der F&E-Etat");
  CHECK(without("max_size", "taille_max") == "max_size|taille_max");
}

TEST_CASE("carried links join exactly the tokens that share a linked byte") {
  constexpr std::size_t length = 12;
  std::mt19937 random(3);
  const auto random_tokens = [&] {
    std::vector<Extent> tokens;
    for (std::size_t start = 0; start < length; start = tokens.back().end) {
      tokens.push_back({start, std::min(length, start + 1 + random() % 4)});
    }
    return tokens;
  };
  const auto token_at = [](const std::vector<Extent>& tokens, std::size_t byte) -> std::uint32_t {
    return std::ranges::upper_bound(tokens, byte, {}, &Extent::end) - tokens.begin();
  };
  for (int round = 0; round < 200; ++round) {
    const BySide<std::vector<Extent>> before{random_tokens(), random_tokens()};
    const BySide<std::vector<Extent>> after{random_tokens(), random_tokens()};
    std::set<Link> links;
    while (links.size() < 3) {
      links.insert(
          {token_at(before.source, random() % length), token_at(before.target, random() % length)});
    }
    std::set<Link> expected;
    for (std::size_t cell = 0; cell < length * length; ++cell) {
      const std::size_t source = cell / length;
      const std::size_t target = cell % length;
      if (!links.contains({token_at(before.source, source), token_at(before.target, target)})) {
        continue;
      }
      expected.insert({token_at(after.source, source), token_at(after.target, target)});
    }
    const Links carried = carry_links(
        {links.begin(), links.end()},
        {map_tokens(before.source, after.source), map_tokens(before.target, after.target)});
    REQUIRE(carried == Links(expected.begin(), expected.end()));
  }
}

TEST_CASE("a catalogue's strings are joined and unescaped, wherever they stand") {
  const testing::ScratchFolder folder;
  PoReader reader(folder.write("a.po", R"(#, c-format, fuzzy
#| msgid "old"
msgctxt "" msgid "a\t" "\"b\"" # msgstr "no"
msgid_plural"\303\xA9s"
msgstr[0] "x\\"
msgstr [1] ""
  "y\n"
#~| msgid "older"
#~ msgid "gone"
#~ msgstr ""
#~ "parti"
)"),
                  "");
  PoEntry entry;
  REQUIRE(reader.next(entry));
  CHECK(entry.context == "");
  CHECK(entry.source == "a\t\"b\"");
  CHECK(entry.plural_source == "és");
  CHECK(entry.translations == std::vector<std::string>{"x\\", "y\n"});
  CHECK((entry.fuzzy && !entry.obsolete));
  REQUIRE(reader.next(entry));
  CHECK(entry.translations == std::vector<std::string>{"parti"});
  CHECK((!entry.fuzzy && entry.obsolete));
  CHECK_FALSE(reader.next(entry));
}

/// Numbered words, in pairs enough to fill several batches.
class CountingRecords : public RecordReader {
 public:
  static constexpr std::size_t size = 30000;
  static constexpr std::size_t pairs_per_word = 100;

  bool next(Record& record) override {
    source_ = fmt::format("source{}x and its padding, padding", count_ / pairs_per_word);
    target_ =
        fmt::format("cible{}y et son rembourrage, rembourrage", count_ / pairs_per_word + 1000);
    record = {.source = source_, .target = target_};
    return count_++ < size;
  }
  std::string name() const override { return "counting"; }
  std::string place() const override { return fmt::format("pair {}", count_); }

 private:
  std::size_t count_ = 0;
  std::string source_;
  std::string target_;
};

TEST_CASE("a dictionary's counts and examples hold across batches and threads") {
  CountingRecords records;
  const Execution execution{.threads = 3};
  BitextStream stream(records, {}, execution);
  const StoredBitext bitext(stream, Keep::records);
  REQUIRE(bitext.corpus().batch_count() > 1);
  const Model model = train_model(bitext.corpus(), {}, execution);
  LinkedCorpus corpus(bitext, model, {}, execution);
  const std::vector<Entry> entries =
      build_dictionary(corpus, {.words = {"source0x", "source299x"}}, Progress::silent());
  REQUIRE(entries.size() == 2);
  for (const Entry& entry : entries) {
    CHECK(entry.count == CountingRecords::pairs_per_word);
    CHECK(entry.source_example.starts_with(entry.source));
    CHECK(entry.target_example.starts_with(entry.target));
  }
}

TEST_CASE("a picture keeps text as text, and lays Hebrew out from the right") {
  const std::vector<std::string_view> source = {"<b>", "&"};
  const std::vector<std::string_view> target = {"אב", "גד"};
  const std::string svg = draw_alignment(source, target, {{0, 1}});
  CHECK(svg.find(">&lt;b&gt;</text>") != std::string::npos);
  CHECK(svg.find(R"(<text x="43.5" y="99">אב)") != std::string::npos);
  CHECK(svg.find(R"(x2="14.5")") != std::string::npos);
}

}  // namespace
}  // namespace interlin::aligner
