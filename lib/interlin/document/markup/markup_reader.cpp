#include "interlin/document/markup/markup_reader.hpp"

#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"

namespace interlin::document {

void MarkupReader::read_xml(std::unique_ptr<io::ByteSource> text) {
  io::XmlParser(std::move(text), name_, *this).parse_all();
}

void MarkupReader::start(std::string_view element, const XmlAttributes& attributes) {
  Role role = Role::none;
  if (formula_.is_open() || Formula::is_root(element)) {
    if (!formula_.is_open()) role = Role::apart;
    collector_.allowance().spend(sizeof(Formula::Node));
    formula_.start(element, attributes);
  } else {
    role = role_of(element, attributes);
  }
  if (!collector_.open(role)) {
    fail(
        fmt::format("elements are nested deeper than the limit of {}", Collector::deepest_nesting));
  }
  open_.emplace_back(element);
}

void MarkupReader::end() {
  formula_.is_open() ? collector_.add_text(formula_.end()) : leave(ancestor());
  collector_.close();
  if (!open_.empty()) open_.pop_back();
}

void MarkupReader::characters(std::string_view text) {
  formula_.is_open() ? formula_.characters(text) : add_text(text);
}

void MarkupReader::fail(std::string_view problem) const {
  throw Error(fmt::format("{}: {}", name_, problem));
}

}  // namespace interlin::document
