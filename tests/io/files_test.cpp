#include "tests/support/files.hpp"

#include <filesystem>
#include <random>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "interlin/io/line_reader.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::io {
namespace {

using namespace std::string_literals;
using doctest::Contains;
using testing::read_file;
using testing::ScratchFolder;
using Lines = std::vector<std::string>;

Lines lines_of(const std::string& path, const LineOptions& options = {}) {
  LineReader reader(path, options);
  Lines lines;
  for (std::string_view line; reader.next(line);) lines.emplace_back(line);
  return lines;
}

void write_whole(const std::string& path, std::string_view bytes) {
  OutputFile output(path);
  output.write(bytes);
  output.commit();
}

TEST_CASE("line ends, byte-order marks and encodings change no line") {
  const ScratchFolder folder;
  const Lines expected{"é", "", "b"};
  for (const std::string& bytes :
       {"é\n\nb\n"s, "é\n\nb"s, "é\r\n\r\nb\r\n"s, "é\r\rb\r"s, "\xEF\xBB\xBFé\n\nb\n"s,
        "\xFF\xFE\xE9\0\n\0\n\0b\0"s, "\xFE\xFF\0\xE9\0\n\0\n\0b"s}) {
    CHECK(lines_of(folder.write("text", bytes)) == expected);
  }
  CHECK(lines_of(folder.write("text", "\xE9\n\nb"), {.encoding = "latin1"}) == expected);
  CHECK(lines_of(folder.write("text", "+/v8 a\rb\n")) == Lines{"+/v8 a\rb"});
}

TEST_CASE("a bad line is named, and the lines after it keep their numbers") {
  const ScratchFolder folder;
  LineReader reader(folder.write("text", "\xE9\n" + std::string(200'000, 'x') + "\n12345678\n"),
                    {.max_line_bytes = 8});
  std::string_view line;
  CHECK_THROWS_WITH_AS(reader.next(line), Contains("line 1: invalid UTF-8"), BadLine);
  CHECK_THROWS_WITH_AS(reader.next(line), Contains("line 2: the line is longer"), BadLine);
  REQUIRE(reader.next(line));
  CHECK(line == "12345678");
  CHECK(reader.line_number() == 3);

  CHECK_THROWS_WITH(lines_of(folder.write("text",
                                          "\xFF\xFE"
                                          "a\0\n\0\x00\xD8"
                                          "b\0"s)),
                    Contains("line 2"));
}

TEST_CASE("a long line can come in pieces that cut no character") {
  const ScratchFolder folder;
  CHECK(lines_of(folder.write("text", "ab céééé\nz"),
                 {.max_line_bytes = 4, .split_long_lines = true}) ==
        Lines{"ab ", "cé", "éé", "é", "z"});
}

TEST_CASE("an archive reads back whole, and is an error when cut anywhere") {
  const ScratchFolder folder;
  std::mt19937 random(1);
  Lines lines(300);
  std::string text;
  for (std::string& line : lines) text += (line = std::to_string(random())) + '\n';

  for (const std::string name : {"a.gz", "a.bz2", "a.XZ", "a.zst"}) {
    CAPTURE(name);
    write_whole(folder.path(name), text);
    const std::string packed = read_file(folder.path(name));
    CHECK(packed.size() < text.size());
    CHECK(lines_of(folder.path(name)) == lines);
    CHECK(lines_of(folder.write(name, packed + packed)).size() == 2 * lines.size());
    for (std::size_t cut = 1; cut < packed.size(); cut += 1 + cut / 16) {
      CHECK_THROWS_AS(lines_of(folder.write(name, packed.substr(0, packed.size() - cut))), Error);
    }
  }
}

TEST_CASE("an output appears only when it is committed") {
  const ScratchFolder folder;
  const std::string path = folder.write("result", "old");
  {
    OutputFile output(path);
    output.write(std::string(1 << 20, 'x'));
  }
  CHECK(read_file(path) == "old");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);

  std::filesystem::create_symlink(path, folder.path("link"));
  write_whole(folder.path("link"), "new");
  CHECK(read_file(path) == "new");
  CHECK_THROWS_WITH(write_whole("/dev/full", "x"), Contains("No space left"));
  CHECK_THROWS_AS(OutputFile(folder.path("link"), Lines{path}), Error);
}

TEST_CASE("a model file reads back, and is refused after any change") {
  const ScratchFolder folder;
  const ModelKind kind = ModelKind::checkpoint;
  const ModelFormat format{kind, 2};
  const std::vector<float> weights{0.5F, 2.0F};
  std::string bytes;
  write_model(
      format, [&](ModelWriter& writer) { writer.write("name"s, weights); },
      [&](std::string_view piece) { bytes += piece; });

  const std::string path = folder.write("model", bytes);
  std::string name;
  std::vector<float> loaded;
  ModelReader reader(path, format);
  reader.read(name, loaded);
  reader.finish();
  CHECK(name == "name");
  CHECK(loaded == weights);

  CHECK_THROWS_WITH(ModelReader(path, {ModelKind::alignments, 2}),
                    Contains("this is a training checkpoint; expected a list of alignments"));
  CHECK_THROWS_WITH(ModelReader(path, {kind, 1}), Contains("upgrade"));
  CHECK_THROWS_AS(ModelReader(folder.write("model", bytes + 'x'), format), Error);
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    std::string changed = bytes;
    changed[index] ^= 1;
    CHECK_THROWS_AS(ModelReader(folder.write("model", changed), format), Error);
    CHECK_THROWS_AS(ModelReader(folder.write("model", bytes.substr(0, index)), format), Error);
  }
}

}  // namespace
}  // namespace interlin::io
