#include "interlin/document/markup_reader.hpp"

#include <utility>

#include <fmt/core.h>

#include "interlin/error.hpp"

namespace interlin::document {

void MarkupReader::read_xml(std::unique_ptr<io::ByteSource> text) {
  for (io::XmlParser parser(std::move(text), name_, *this); parser.parse_more();) {
  }
}

void MarkupReader::start(std::string_view element, const XmlAttributes& attributes) {
  if (!collector_.open(role_of(element, attributes))) {
    fail(
        fmt::format("elements are nested deeper than the limit of {}", Collector::deepest_nesting));
  }
  open_.emplace_back(element);
}

void MarkupReader::end() {
  collector_.close();
  if (!open_.empty()) open_.pop_back();
}

void MarkupReader::fail(std::string_view problem) const {
  throw Error(fmt::format("{}: {}", name_, problem));
}

}  // namespace interlin::document
