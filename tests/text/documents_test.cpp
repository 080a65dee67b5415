#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/document/conllu.hpp"
#include "interlin/document/foreign_format.hpp"

namespace interlin::document {
namespace {

using Strings = std::vector<std::string>;

std::string row(const std::string& id, const std::string& form, const std::string& misc = "_") {
  return id + "\t" + form + "\t_\tX\t_\t_\t_\t_\t_\t" + misc + "\n";
}

/// The words' forms, each multiword's with its number of words, and "|" for a blank line.
Strings read(const std::string& text, bool is_strict) {
  io::LineReader lines(io::open_memory(text), "text");
  ConlluReader reader(lines, {.is_strict = is_strict});
  Strings found;
  for (std::string_view line; lines.next(line);) {
    const ConlluLine& parsed = reader.take(line);
    const auto form = [&] { return std::string(parsed[ConlluLine::form]); };
    if (parsed.kind == ConlluLine::Kind::blank) found.emplace_back("|");
    if (parsed.kind == ConlluLine::Kind::word) found.push_back(form());
    if (parsed.kind == ConlluLine::Kind::multiword && is_strict) {
      found.push_back(form() + std::to_string(parsed.word_count));
    }
  }
  reader.end_sentence();
  return found;
}

}  // namespace

TEST_CASE("CoNLL-U gives words, multiwords and the ends of sentences") {
  const std::string text = "# text = du vin\n" + row("1-2", "du") + row("1", "de") +
                           row("2", "le") + row("2.1", "bon") + row("3", "vin", "_\t") + " \n" +
                           row("1", "#", "");
  CHECK(read(text, true) == Strings{"du2", "de", "le", "vin", "|", "#"});
  CHECK(read(text, false) == Strings{"de", "le", "vin", "|", "#"});
}

TEST_CASE("only a strict reader of CoNLL-U minds more than missing columns") {
  for (const std::string& text :
       {row("0", "a"), row("1", ""), row("1", "a", "_\tmore"), row("1-2", "ab") + row("1", "a"),
        row("1-0", "ab") + row("1", "a")}) {
    CHECK_THROWS_AS(read(text, true), io::BadLine);
    CHECK(read(text, false).size() == 1);
  }
  CHECK_THROWS_AS(read("1\ta\t_\tX\n", false), io::BadLine);
}

TEST_CASE("a first line tells markup and CoNLL-U from plain text") {
  CHECK(foreign_format("<?xml version=\"1.0\"?>") == ForeignFormat::xml);
  CHECK(foreign_format("  <TEI>") == ForeignFormat::xml);
  CHECK(foreign_format("<!DOCTYPE html>") == ForeignFormat::html);
  CHECK(foreign_format("# global.columns = ID FORM") == ForeignFormat::conllu);
  CHECK(foreign_format(row("1-2", "du")) == ForeignFormat::conllu);
  for (const char* line : {"", "<b>Bold</b> words", "# A heading", "1\tone", "<3 you"}) {
    CHECK(foreign_format(line) == ForeignFormat::none);
  }
}

}  // namespace interlin::document
