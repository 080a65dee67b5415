#include "interlin/io/xml_parser.hpp"

#include <array>
#include <new>
#include <utility>

#include <expat.h>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/text_source.hpp"

namespace interlin::io {
namespace {

constexpr std::size_t block_size = 1 << 16;
/// Expat holds a tag or a comment whole, and scans it again with every block.
constexpr std::size_t max_markup_bytes = std::size_t{4} << 20;

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

std::string declared_in_xml(std::string_view start) {
  return declared_in_tag(start.substr(0, start.find('>')), "<?xml", "encoding");
}

std::unique_ptr<ByteSource> open_xml(const std::string& path, const std::string& encoding) {
  return open_declared_text(path, encoding, declared_in_xml);
}

std::string_view XmlAttributes::operator[](std::string_view name) const {
  for (const char** item = items_; *item != nullptr; item += 2) {
    if (without_prefix(item[0]) == name) return item[1];
  }
  return {};
}

template <class Work>
void XmlParser::guard(void* self, Work work) {
  XmlParser& parser = *static_cast<XmlParser*>(self);
  if (parser.problem_) return;
  parser.bytes_since_event_ = 0;
  try {
    work(parser);
  } catch (...) {
    parser.problem_ = std::current_exception();
    XML_StopParser(parser.expat_.get(), XML_FALSE);
  }
}

XmlParser::XmlParser(std::unique_ptr<ByteSource> source, std::string file_name, XmlHandler& handler)
    : name_(std::move(file_name)),
      text_(std::move(source)),
      handler_(handler),
      expat_(XML_ParserCreate("UTF-8"), XML_ParserFree) {
  if (!expat_) throw std::bad_alloc();
  XML_SetUserData(expat_.get(), this);
  XML_SetStartElementHandler(expat_.get(), [](void* self, const char* name, const char** items) {
    guard(self, [&](XmlParser& parser) {
      parser.handler_.start(without_prefix(name), XmlAttributes(items));
    });
  });
  XML_SetEndElementHandler(expat_.get(), [](void* self, const char*) {
    guard(self, [](XmlParser& parser) { parser.handler_.end(); });
  });
  XML_SetCharacterDataHandler(expat_.get(), [](void* self, const char* text, int size) {
    guard(self,
          [&](XmlParser& parser) { parser.handler_.characters(std::string_view(text, size)); });
  });
  // Expat would drop these two kinds of entity without a word.
  XML_SetSkippedEntityHandler(expat_.get(), [](void* self, const char* name, int) {
    guard(self, [&](XmlParser& parser) {
      parser.fail(fmt::format("the entity &{}; is not defined in the file; write its text", name));
    });
  });
  XML_SetExternalEntityRefHandler(expat_.get(), [](auto...) -> int { return XML_STATUS_ERROR; });
}

bool XmlParser::parse_more() {
  if (finished_) return false;
  std::array<char, block_size> block;
  const std::size_t size = text_->read(block.data(), block.size());
  finished_ = size == 0;
  bytes_since_event_ += size;
  if (keeps_text_) {
    kept_.erase(0, taken_).append(block.data(), size);
    kept_offset_ += std::exchange(taken_, 0);
  }
  const XML_Status status = XML_Parse(expat_.get(), block.data(), size, finished_ ? 1 : 0);
  if (problem_) std::rethrow_exception(problem_);
  if (status != XML_STATUS_OK) fail_to_parse();
  if (bytes_since_event_ > max_markup_bytes) {
    fail(fmt::format("a tag or comment is longer than the limit of {} bytes", max_markup_bytes));
  }
  return true;
}

std::string_view XmlParser::take_text_before_tag() {
  return take_text(XML_GetCurrentByteIndex(expat_.get()));
}

std::string_view XmlParser::take_text_through_tag() {
  return take_text(XML_GetCurrentByteIndex(expat_.get()) + XML_GetCurrentByteCount(expat_.get()));
}

std::string_view XmlParser::take_text(std::size_t end) {
  if (!keeps_text_ || end <= kept_offset_ + taken_) return {};
  const std::size_t start = std::exchange(taken_, end - kept_offset_);
  return std::string_view(kept_).substr(start, taken_ - start);
}

std::size_t XmlParser::line_number() const { return XML_GetCurrentLineNumber(expat_.get()); }

void XmlParser::fail(std::string_view problem) const {
  throw Error(fmt::format("{}: line {}: {}", name_, line_number(), problem));
}

void XmlParser::fail_to_parse() const {
  const XML_Error error = XML_GetErrorCode(expat_.get());
  switch (error) {
    case XML_ERROR_EXTERNAL_ENTITY_HANDLING:
      fail("found an entity from outside the file, which is never loaded; write its text instead");
    case XML_ERROR_AMPLIFICATION_LIMIT_BREACH:
      fail("entities expand to over 100 times the file's size; write their text instead");
    case XML_ERROR_INVALID_TOKEN:
      fail(
          "found a character that XML does not allow here; write & and < as &amp; and &lt;, or if "
          "the bytes are invalid: " +
          encoding_remedy(text_->encoding()));
    default:
      fail(fmt::format("the XML is {} ({}); mend it or export it again",
                       finished_ ? "cut short" : "not well formed", XML_ErrorString(error)));
  }
}

void for_each_element(std::unique_ptr<ByteSource> source, const std::string& file_name,
                      const std::function<void(std::string_view, const XmlAttributes&)>& visit) {
  struct Visitor : XmlHandler {
    void start(std::string_view element, const XmlAttributes& attributes) override {
      on_start(element, attributes);
    }
    void end() override {}
    void characters(std::string_view /*text*/) override {}

    std::function<void(std::string_view, const XmlAttributes&)> on_start;
  } visitor;
  visitor.on_start = visit;
  XmlParser(std::move(source), file_name, visitor).parse_all();
}

}  // namespace interlin::io
