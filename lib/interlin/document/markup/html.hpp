#pragma once

#include <functional>

#include "interlin/document/markup/markup_reader.hpp"
#include "interlin/document/markup/style_sheet.hpp"

namespace interlin::document {

/// Whether an element starts and ends a paragraph.
bool is_html_block(std::string_view element);
/// What a reference such as `&auml;` stands for. An unknown one stands for itself.
std::string decode_html_reference(std::string_view reference);

/// Reads pages as a browser shows them.
class HtmlReader : public MarkupReader {
 public:
  using MarkupReader::MarkupReader;

  /// Gives the style sheet that a link names, or nothing.
  using LinkedStyles = std::function<std::string(std::string_view address)>;

  /// Only a page of a book has `linked`. A browser shows the `<title>`, but the reader of a book
  /// does not.
  void read_page(std::string_view page, const LinkedStyles& linked = {});

 private:
  Role role_of(std::string_view element, const XmlAttributes& attributes) override;
  void add_text(std::string_view text) override;
  void leave(std::string_view element) override;

  StyleSheet styles_;
  bool is_in_book_ = false;
  bool follows_break_ = false;
};

}  // namespace interlin::document
