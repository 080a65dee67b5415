#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/document/collector.hpp"
#include "interlin/document/markup/formula.hpp"
#include "interlin/io/xml_parser.hpp"

namespace interlin::document {

using io::XmlAttributes;

/// Turns elements into paragraphs. A format only says what role each element has;
/// formulas are the same in all of them.
class MarkupReader : public io::XmlHandler {
 public:
  /// `name` is what errors call the file.
  MarkupReader(std::string name, Allowance allowance)
      : name_(std::move(name)), collector_(std::move(allowance)) {}

  /// Reads XML that is in UTF-8. A document may have several such parts.
  void read_xml(std::unique_ptr<io::ByteSource> text);
  Document finish() { return collector_.finish(); }

  void start(std::string_view element, const XmlAttributes& attributes) final;
  void end() final;
  void characters(std::string_view text) final;

 protected:
  virtual Role role_of(std::string_view element, const XmlAttributes& attributes) = 0;
  virtual void add_text(std::string_view text) { collector_.add_text(text); }
  virtual void leave(std::string_view /*element*/) {}

  /// The open element so many levels out from the innermost, or empty.
  std::string_view ancestor(std::size_t levels = 0) const {
    return levels < open_.size() ? open_[open_.size() - 1 - levels] : std::string_view();
  }
  [[noreturn]] void fail(std::string_view problem) const;

  Collector& collector() { return collector_; }

 private:
  std::string name_;
  Collector collector_;
  Formula formula_;
  std::vector<std::string> open_;
};

}  // namespace interlin::document
