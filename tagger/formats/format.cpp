#include "interlin/io/file_name.hpp"
#include "interlin/tagger/formats.hpp"

namespace interlin::tagger {

std::optional<Format> format_of(std::string_view path) {
  const std::string extension = io::format_extension(path);
  if (extension == "conllu" || extension == "conll") return Format::conllu;
  if (extension == "vert" || extension == "vrt" || extension == "tsv") return Format::vertical;
  if (extension == "pos") return Format::slashed;
  if (extension == "jsonl") return Format::jsonl;
  return std::nullopt;
}

}  // namespace interlin::tagger
