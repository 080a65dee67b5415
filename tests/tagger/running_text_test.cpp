#include "tagger/formats/running_text.hpp"

#include <ostream>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/segment/segmenter.hpp"
#include "interlin/tagger.hpp"
#include "interlin/text/unicode.hpp"
#include "tests/support/files.hpp"

namespace interlin::tagger {
namespace {

using Strings = std::vector<std::string>;

const Tagger& sample_tagger() {
  static const Tagger tagger = [] {
    Trainer trainer;
    trainer.add(testing::project_file("corpora/tagged/en-train.conllu"));
    return trainer.train();
  }();
  return tagger;
}

/// Each sentence as its words with bars between them.
Strings with_bars(const auto& sentences) {
  Strings result;
  for (const auto& sentence : sentences) {
    std::string& line = result.emplace_back();
    for (const auto& word : sentence.words) line += (line.empty() ? "" : "|") + word.form;
  }
  return result;
}

Strings cut(std::string_view text, const Tagger& tagger) {
  return with_bars(tagger.tag_text(text));
}

Strings cut(std::string_view text, const segment::Conventions& conventions) {
  segment::Segmenter segmenter(conventions);
  std::vector<segment::Sentence> sentences;
  segment::PassageCutter cutter(false);
  std::vector<segment::Passage> passages;
  cutter.take_text(text, passages);
  cutter.finish(passages);
  for (const auto& passage : passages) segmenter.segment(passage, sentences);
  return with_bars(sentences);
}

std::u32string without_spaces(std::u32string text) {
  std::erase_if(text, text::is_space);
  return text;
}

std::string random_text(std::size_t pieces, std::mt19937& random) {
  const Strings stock{" ",      " ",       " ",   "\n",  "\r\n", "\n\n", "\t",          "\u00A0",
                      "don't",  "It’s",    "Dr.", "the", "Dog",  ".",    "?",           "\"",
                      "3.5",    "e\u0301", "ß",   "İ",   "北京", "ข้าว",  "👩‍🔬", "\u0301",
                      "\u200B", "a@b.org", "'s",  "#",   "_"};
  std::string text;
  while (pieces-- > 0) text += stock[random() % stock.size()];
  return text;
}

}  // namespace

TEST_CASE("without examples, text is cut by ICU's rules") {
  const segment::Conventions none;
  CHECK(cut("Don't pay 3.50, ever.\nSee www.a.org/b-c.\n\nA title", none) ==
        Strings{"Don't|pay|3.50|,|ever|.", "See|www.a.org/b-c|.", "A|title"});
  CHECK(cut("我们在北京大学学习。", none) == Strings{"我们|在|北京|大学|学习|。"});
}

TEST_CASE("a line end inside Chinese is no space, and offsets still count it") {
  const std::vector<Sentence> sentences = sample_tagger().tag_text("我们在北\r\n京大学。\n");
  CHECK(with_bars(sentences) == Strings{"我们|在|北京|大学|。"});
  CHECK(sentences[0].words[2].end == 7);
  CHECK(written_out(sentences[0]) == "我们在北京大学。");
}

TEST_CASE("a treebank teaches its clitics and abbreviations") {
  CHECK(cut("Dr. Ito couldn’t come. Omar's dog is here.", sample_tagger()) ==
        Strings{"Dr.|Ito|could|n’t|come|.", "Omar|'s|dog|is|here|."});
}

TEST_CASE("a script that the treebank lacks is left to ICU") {
  CHECK(cut("北京大学学习", sample_tagger()) == cut("北京大学学习", segment::Conventions{}));
}

TEST_CASE("a treebank teaches words with spaces, and tokens that do not spell their words") {
  Trainer trainer;
  for (int count = 0; count < 30; ++count) {
    trainer.add(
        Sentence{.words = {{"vu", "V"}, {"de", "P"}, {"le", "D"}, {"New York", "N"}, {"ici", "R"}},
                 .multiwords = {{"du", 1, 2}},
                 .text = "vu du New York ici",
                 .starts_paragraph = true});
  }
  CHECK(cut("Du New\nYork", trainer.train()) == Strings{"De|le|New York"});
}

TEST_CASE("an expansion turns its own token into its words, from either side") {
  for (const auto side : {segment::Expansion::Side::start, segment::Expansion::Side::end}) {
    const auto words = [&](std::string_view key, std::string_view parts, std::string_view token) {
      return segment::Expansion::between(key, parts, side, segment::Expansion::Result::multiword)
          .apply(token);
    };
    CHECK(words("don't", "do\tn't", "DON'T") == Strings{"DO", "N'T"});
    CHECK(words("del", "de\tel", "Del") == Strings{"De", "el"});
    CHECK(words("à", "a\ta", "À") == Strings{"A", "a"});
  }
}

TEST_CASE("tokens, spaces and offsets reproduce any text") {
  std::mt19937 random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::string text = random_text(trial == 0 ? 60000 : trial % 40, random);
    if (trial == 0) std::erase(text, '\n');  // One paragraph of several windows.
    const std::u32string characters = text::characters_of(text);
    std::u32string found;
    for (const Sentence& sentence : sample_tagger().tag_text(text)) {
      const std::size_t start = sentence.words.front().start;
      REQUIRE(text::characters_of(sentence.text) ==
              characters.substr(start, sentence.words.back().end - start));
      for_each_token(sentence, [&](const std::string& form, std::size_t first, std::size_t count) {
        const Word& last = sentence.words[first + count - 1];
        const std::size_t begin = sentence.words[first].start;
        const std::u32string written = characters.substr(begin, last.end - begin);
        // A line end inside Chinese or Thai is no space.
        const bool is_wrapped = written.find('\n') != std::u32string::npos;
        REQUIRE(text::characters_of(form) == (is_wrapped ? without_spaces(written) : written));
        const std::size_t next =
            std::min(characters.find_first_not_of(U" \t\r\n", last.end), characters.size());
        if (characters.substr(last.end, next - last.end).find('\n') != std::u32string::npos) return;
        REQUIRE(last.space_after ==
                (last.end == characters.size() || text::is_space(characters[last.end])));
      });
      found += text::characters_of(written_out(sentence));
    }
    REQUIRE(without_spaces(found) == without_spaces(characters));
  }
}

TEST_CASE("a saved tagger tags as it did before") {
  const testing::ScratchFolder folder;
  sample_tagger().save(folder.path("en.model"));
  const Strings tokens{"Whales", "can", "book", "17", "zebras", "."};
  const Sentence before = sample_tagger().tag_tokens(tokens);
  const Sentence after = Tagger::load(folder.path("en.model")).tag_tokens(tokens);
  for (std::size_t index = 0; index < tokens.size(); ++index) {
    CHECK(after.words[index].tag == before.words[index].tag);
    CHECK(after.words[index].probability == before.words[index].probability);
  }
}

}  // namespace interlin::tagger
