#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "interlin/io/byte_source.hpp"

struct XML_ParserStruct;

namespace interlin::io {

/// The encoding that an XML declaration at the `start` of a file names, or nothing.
std::string declared_in_xml(std::string_view start);

/// Opens a file as UTF-8. `encoding` is for one that declares none.
std::unique_ptr<ByteSource> open_xml(const std::string& path, const std::string& encoding);

/// An element's attributes, by their names without a namespace prefix.
class XmlAttributes {
 public:
  explicit XmlAttributes(const char** names_and_values) : items_(names_and_values) {}
  /// Empty if there is none of that name.
  std::string_view operator[](std::string_view name) const;

  /// Calls `visit(name, value)` for each, with its prefix.
  template <class Visit>
  void for_each(Visit visit) const {
    for (const char** item = items_; *item != nullptr; item += 2)
      visit(std::string_view(item[0]), std::string_view(item[1]));
  }

 private:
  const char** items_;
};

class XmlHandler {
 public:
  virtual ~XmlHandler() = default;
  /// `element` has no namespace prefix.
  virtual void start(std::string_view element, const XmlAttributes& attributes) = 0;
  virtual void end() = 0;
  virtual void characters(std::string_view text) = 0;
};

/// Streams a file through Expat. It opens nothing else: a DTD is not read, and an entity that
/// lies outside the file, or that expands beyond all measure, is an Error.
class XmlParser {
 public:
  /// `source` is in UTF-8, and `file_name` is what errors call it.
  XmlParser(std::unique_ptr<ByteSource> source, std::string file_name, XmlHandler& handler);
  XmlParser(const XmlParser&) = delete;
  XmlParser& operator=(const XmlParser&) = delete;

  /// Passes the next block to the handler, or returns false if there was none left.
  bool parse_more();
  void parse_all() {
    while (parse_more()) {
    }
  }

  /// From now on keeps the file's text until it is taken. Call this before parsing.
  void keep_text() { keeps_text_ = true; }
  /// The text since the last call, in UTF-8: up to the tag that is being handled, or through it.
  /// Valid until the next block.
  std::string_view take_text_before_tag();
  std::string_view take_text_through_tag();
  /// At the end, all that has not been taken.
  std::string_view rest_of_text() const { return std::string_view(kept_).substr(taken_); }

  const std::string& name() const { return name_; }
  std::size_t line_number() const;
  /// Throws Error for the current line.
  [[noreturn]] void fail(std::string_view problem) const;

 private:
  /// Runs a callback's work on the XmlParser at `self`, and keeps exceptions away from Expat.
  template <class Work>
  static void guard(void* self, Work work);
  std::string_view take_text(std::size_t end);
  [[noreturn]] void fail_to_parse() const;

  std::string name_;
  std::unique_ptr<ByteSource> text_;
  XmlHandler& handler_;
  std::unique_ptr<XML_ParserStruct, void (*)(XML_ParserStruct*)> expat_;
  std::exception_ptr problem_;
  std::size_t bytes_since_event_ = 0;
  bool finished_ = false;
  bool keeps_text_ = false;
  std::string kept_;
  std::size_t kept_offset_ = 0;  // Where in the file `kept_` starts.
  std::size_t taken_ = 0;        // How much of it has been taken.
};

/// Calls `visit(element, attributes)` for each element of XML in UTF-8.
void for_each_element(std::unique_ptr<ByteSource> source, const std::string& file_name,
                      const std::function<void(std::string_view, const XmlAttributes&)>& visit);

}  // namespace interlin::io
