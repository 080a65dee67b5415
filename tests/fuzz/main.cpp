// One libFuzzer program for all targets: fuzz --target=NAME [libFuzzer's options] [FOLDER...]

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <span>

#include "interlin/error.hpp"
#include "interlin/io/descriptor.hpp"
#include "tests/fuzz/targets.hpp"

namespace interlin::fuzz {
namespace {

Target chosen;

void choose(std::span<char*> arguments) {
  Targets targets = library_targets();
  targets.merge(aligner_targets());
  targets.merge(tagger_targets());
  for (const auto& [name, target] : targets) {
    for (const char* argument : arguments) {
      if (argument == "--target=" + name) chosen = target;
    }
  }
  if (chosen) return;
  for (const auto& [name, target] : targets) std::puts(name.c_str());
  std::exit(arguments.size() == 1 ? EXIT_SUCCESS : EXIT_FAILURE);
}

std::string with_zeros(std::string_view payload) {
  constexpr std::string_view mark = "0KiB";
  std::string whole;
  for (std::size_t at = 0;
       (at = payload.substr(0, payload.size() - 1).find(mark)) != std::string_view::npos;) {
    const std::size_t kibibytes = static_cast<unsigned char>(payload[at + mark.size()]);
    whole.append(payload.substr(0, at)).append(kibibytes * 1024, '\0');
    payload.remove_prefix(at + mark.size() + 1);
  }
  return whole.append(payload);
}

}  // namespace

std::string file_of(std::string_view bytes, int slot) {
  static const std::array<io::TemporaryFile, 2> files;
  const std::string& path = files.at(slot).path();
  expect((std::ofstream(path, std::ios::binary) << bytes).flush().good(),
         "the input can be written");
  return path;
}

std::pair<std::string_view, std::string_view> halves(std::string_view bytes) {
  const std::size_t cut = bytes.find('\f');
  return {bytes.substr(0, cut), cut == std::string_view::npos ? "" : bytes.substr(cut + 1)};
}

std::string sealed(io::ModelFormat format, std::string_view payload) {
  const std::string whole = with_zeros(payload);
  const auto save = [&](io::ModelWriter& writer) {
    std::string_view rest = whole;
    for (std::array<char, 64> block{}; rest.size() >= block.size();
         rest.remove_prefix(block.size())) {
      rest.copy(block.data(), block.size());
      writer.write(block);
    }
    for (const char byte : rest) writer.write(byte);
  };
  std::string file;
  io::write_model(format, save, [&](std::string_view bytes) { file += bytes; });
  return file;
}

void expect(bool condition, const char* what) {
  if (condition) return;
  std::fprintf(stderr, "SUMMARY: it does not hold that %s\n", what);
  std::abort();
}

}  // namespace interlin::fuzz

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  interlin::fuzz::choose({*arguments, static_cast<std::size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  try {
    interlin::fuzz::chosen({reinterpret_cast<const char*>(bytes), size});
  } catch (const interlin::Error& error) {
    interlin::fuzz::expect(*error.what() != '\0', "an error has a message");
  }
  return 0;
}
// NOLINTEND(readability-identifier-naming)
