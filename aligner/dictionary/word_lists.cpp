#include "aligner/dictionary/word_lists.hpp"

#include <fmt/core.h>

#include "aligner/formats/formats.hpp"
#include "aligner/formats/pair_reader.hpp"
#include "interlin/text/breaker.hpp"

namespace interlin::aligner {
namespace {

struct Seeds {
  std::vector<BySide<std::string>> pairs;
  std::size_t longer_entries = 0;
};

void add_seed(Seeds& seeds, std::string_view source, std::string_view target) {
  source = text::trim(source);
  target = text::trim(target);
  if (source.empty() || target.empty()) return;
  if (source.find(' ') != std::string_view::npos || target.find(' ') != std::string_view::npos) {
    ++seeds.longer_entries;
  } else {
    seeds.pairs.push_back({std::string(source), std::string(target)});
  }
}

void add_lines(Seeds& seeds, io::LineReader lines) {
  for (std::string_view line; lines.next(line);) {
    if (text::trim(line).empty() ||
        (lines.line_number() == 1 && line.starts_with("source\ttarget"))) {
      continue;
    }
    std::string_view separator = line.find('\t') != std::string_view::npos ? "\t" : bars;
    if (line.find(separator) == std::string_view::npos) separator = " ";
    const std::size_t at = line.find(separator);
    if (at == std::string_view::npos) {
      lines.fail("found no translation; write the source, a tab and the target");
    }
    const std::string_view rest = line.substr(at + separator.size());
    add_seed(seeds, line.substr(0, at), rest.substr(0, rest.find('\t')));
  }
}

}  // namespace

std::vector<BySide<std::string>> read_seeds(const std::string& path, const std::string& encoding,
                                            Progress& progress) {
  Seeds seeds;
  const BitextFiles files{.paths = {path}, .encoding = encoding};
  if (holds_raw_records(format_of(files))) {
    const auto records = open_records(files);
    for (Record record; records->next(record);) add_seed(seeds, record.source, record.target);
  } else {
    add_lines(seeds, io::LineReader(path, {.encoding = encoding}));
  }
  if (seeds.pairs.empty()) {
    throw Error(fmt::format(
        "{}: holds no pair of single words; write the source, a tab and the target on each line",
        path));
  }
  progress.note(fmt::format("seed entries: {}; left out for having several words: {}",
                            seeds.pairs.size(), seeds.longer_entries));
  return std::move(seeds.pairs);
}

std::vector<std::string> read_word_list(const std::string& path, const std::string& encoding) {
  std::vector<std::string> words;
  io::LineReader lines(path, {.encoding = encoding});
  for (std::string_view line; lines.next(line);) {
    if (!text::trim(line).empty()) words.emplace_back(text::trim(line));
  }
  if (words.empty()) {
    throw Error(fmt::format("{}: holds no words; write one on each line", lines.name()));
  }
  return words;
}

}  // namespace interlin::aligner
