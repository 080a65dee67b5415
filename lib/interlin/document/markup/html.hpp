#pragma once

#include "interlin/document/markup/markup_reader.hpp"

namespace interlin::document {

/// Reads pages as a browser shows them.
class HtmlReader : public MarkupReader {
 public:
  using MarkupReader::MarkupReader;

  /// A browser shows the `<title>`, but the reader of a book does not.
  void read_page(std::string_view page, bool with_title = true);

 private:
  Role role_of(std::string_view element, const XmlAttributes& attributes) override;
  void add_text(std::string_view text) override;

  bool shows_title_ = true;
  bool follows_break_ = false;
};

}  // namespace interlin::document
