#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "aligner/bitext/gettext/po_reader.hpp"
#include "aligner/bitext/software_strings.hpp"
#include "tests/support/files.hpp"

namespace interlin::aligner {
namespace {

TEST_CASE("words go without shortcut marks, and identifiers stay") {
  const auto without = [](std::string source, std::string target) {
    BySide<ParsedRecord::Text> texts{{std::move(source)}, {std::move(target)}};
    ShortcutFinder().mark(texts.source, texts.target);
    const Segment pair{.text = {texts.source.text, texts.target.text},
                       .codes = {texts.source.codes, texts.target.codes}};
    BySide<std::string> buffers;
    return std::string(pair.words(Side::source, buffers.source)) + "|" +
           std::string(pair.words(Side::target, buffers.target));
  };
  CHECK(without("Sa_ve", "保存(_V)") == "Save|保存");
  CHECK(without("&Open", "Ö&ffnen") == "Open|Öffnen");
  CHECK(without("Call AT&T", "AT&T anrufen") == "Call AT&T|AT&T anrufen");
  CHECK(without("The R&D budget", "Der F&E-Etat") == "The R&D budget|Der F&E-Etat");
  CHECK(without("Unknown user_id.", "user_id inconnu.") == "Unknown user_id.|user_id inconnu.");
  CHECK(without("max_size", "taille_max") == "max_size|taille_max");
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

}  // namespace
}  // namespace interlin::aligner
