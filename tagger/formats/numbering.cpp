#include "tagger/formats/numbering.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "interlin/io/text_source.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::tagger {

void Numbering::begin(const Writing& writing) {
  document_ = io::printable_name(writing.document);
  starts_document_ = writing.format == Format::conllu && !document_.empty();
}

std::string Numbering::finish(const Draft& draft) {
  const std::string_view text = draft.text;
  std::string out;
  std::size_t written = 0;
  if (draft.sentences > 0 && std::exchange(starts_document_, false)) {
    written =
        text.starts_with("# global.columns") ? text.find('\n') + 1 : text.find_first_not_of('\n');
    out = text.substr(0, written);
    if (text.substr(0, text.find('\t')).find("# newdoc") == std::string_view::npos) {
      out += fmt::format("# newdoc id = {}\n", document_);
    }
  }
  for (const auto& [offset, given] : draft.ids) {
    out += text.substr(written, offset - written);
    written = offset;
    ++count_;
    out += unique(given.empty() ? std::to_string(count_) : given);
  }
  return out += text.substr(written);
}

std::string Numbering::unique(const std::string& id) {
  if (document_.empty() || used_ids_.insert(text::hash_of(id)).second) return id;
  std::string name = document_;
  std::ranges::replace_if(name, [](char byte) { return byte == ' ' || byte == '/'; }, '_');
  name += '-' + id;
  while (!used_ids_.insert(text::hash_of(name)).second) name += fmt::format("-{}", count_);
  return name;
}

}  // namespace interlin::tagger
