#include "aligner/bitext/xml/inline_codes.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/xml_parser.hpp"
#include "interlin/text/escape.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Without its prefix.
std::string_view element_of(std::string_view tag) {
  tag.remove_prefix(std::min(tag.find_first_not_of("</"), tag.size()));
  tag = tag.substr(0, tag.find_first_of(" \t\r\n/<>"));
  return tag.substr(tag.find(':') + 1);
}

/// The bytes of the tag or the CDATA section that `text` starts with, or 0.
std::size_t tag_size(std::string_view text) {
  if (text.starts_with("<![CDATA[")) return std::min(text.find("]]>"), text.size() - 3) + 3;
  for (std::size_t at = 1; (at = text.find_first_of("<>\"'", at)) != npos; ++at) {
    if (text[at] == '<' || text[at] == '>') return text[at] == '>' ? at + 1 : 0;
    at = text.find_first_of(std::string{text[at], '<'}, at + 1);
    if (at == npos || text[at] == '<') break;
  }
  return 0;
}

/// The same for a whole element; npos if it never ends.
std::size_t element_size(std::string_view text) {
  std::size_t depth = 0;
  for (std::size_t at = 0; (at = text.find('<', at)) != npos;) {
    const std::string_view tag = text.substr(at, tag_size(text.substr(at)));
    at += std::max<std::size_t>(tag.size(), 1);
    if (!tag.empty() && !tag.ends_with("/>") && !tag.starts_with("<!"))
      depth += tag.starts_with("</") ? -1 : 1;
    if (depth == 0) return at;
  }
  return npos;
}

/// Notes whether some XML has only the elements and attributes of a format's segments.
class Validator : public io::XmlHandler {
 public:
  explicit Validator(BitextFormat format) : is_tmx_(format == BitextFormat::tmx) {}

  void start(std::string_view element, const io::XmlAttributes& attributes) override {
    const std::string_view elements =
        is_tmx_ ? "bpt ept it ph ut hi sub" : "bpt ept it ph g x bx ex sub";
    const std::string_view known =
        is_tmx_ ? "i x type pos assoc datatype"
                : "id rid xid ctype ts crc assoc equiv-text clone pos datatype";
    const bool needs_id = !is_tmx_ && element != "sub";
    if (++depth_ == 1) return;
    is_valid =
        is_valid && text::is_among(element, elements) && !(needs_id && attributes["id"].empty());
    attributes.for_each(
        [&](std::string_view name, auto) { is_valid = is_valid && text::is_among(name, known); });
  }
  void end() override { --depth_; }
  void characters(std::string_view /*text*/) override {}

  bool is_valid = true;

 private:
  bool is_tmx_;
  std::size_t depth_ = 0;
};

bool is_valid_content(std::string_view content, BitextFormat format) {
  const std::string whole = fmt::format("<seg>{}</seg>", content);
  Validator validator(format);
  try {
    io::XmlParser(io::open_memory(whole), "", validator).parse_all();
  } catch (const Error&) {
    return false;
  }
  return validator.is_valid;
}

std::string as_content(std::string_view text) { return text::escape_xml(text); }

/// `write(code)` gives the XML of each inline code, and `escape` that of the text between.
template <class Write>
std::string join_as_xml(std::string_view text, std::span<const Code> codes, Write write,
                        std::string (*escape)(std::string_view) = as_content) {
  std::string xml;
  std::size_t copied = 0;
  for (const Code& code : codes) {
    if (!code.is_inline()) continue;
    xml += escape(Extent{copied, code.start}.of(text));
    xml += write(Extent{code.start, code.end}.of(text));
    copied = code.end;
  }
  return xml += escape(text.substr(copied));
}

}  // namespace

bool holds_code(std::string_view element) {
  return text::is_among(element, "bpt ept it bx ex sc ec ph x ut");
}

Code::Kind kind_of_code(std::string_view element) {
  return text::is_among(element, "ph x ut") ? Code::Kind::lone : Code::Kind::paired;
}

std::vector<Code> find_inline_codes(std::string_view text) {
  std::vector<Code> codes;
  for (std::size_t at = 0; (at = text.find('<', at)) != npos;) {
    const std::string_view rest = text.substr(at);
    const std::string_view element = rest.starts_with("<<") ? "" : element_of(rest);
    std::size_t size = text::is_among(element, "hi g pc") ? tag_size(rest) : 0;
    if (holds_code(element) && !rest.starts_with("</") && tag_size(rest) > 0)
      size = element_size(rest);
    if (size == npos) break;
    if (size > 0) {
      codes.push_back({static_cast<std::uint32_t>(at), static_cast<std::uint32_t>(at + size),
                       kind_of_code(element)});
    }
    at += std::max<std::size_t>(size, 1);
  }
  return codes;
}

bool shows_its_codes(std::string_view text, std::span<const Code> codes) {
  std::vector<Code> own;
  std::ranges::copy_if(codes, std::back_inserter(own), &Code::is_inline);
  return std::ranges::equal(own, find_inline_codes(text), [](const Code& one, const Code& other) {
    return one.start == other.start && one.end == other.end;
  });
}

std::string escape_around_codes(std::string_view text, std::span<const Code> codes) {
  return join_as_xml(text, codes, std::identity(), [](std::string_view part) {
    return absl::StrReplaceAll(std::string(part), {{"<", "&lt;"}, {"&", "&amp;"}});
  });
}

void unescape_around_codes(std::string& text, std::vector<Code>& codes) {
  std::string plain;
  std::size_t copied = 0;
  const auto copy_up_to = [&](std::size_t end) {
    plain +=
        absl::StrReplaceAll(text.substr(copied, end - copied), {{"&lt;", "<"}, {"&amp;", "&"}});
  };
  for (Code& code : codes) {
    copy_up_to(code.start);
    copied = code.end;
    const auto start = static_cast<std::uint32_t>(plain.size());
    plain += Extent{code.start, code.end}.of(text);
    code = {start, static_cast<std::uint32_t>(plain.size()), code.kind};
  }
  copy_up_to(text.size());
  text = std::move(plain);
}

std::string as_xml(std::string_view text, std::span<const Code> codes, BitextFormat format) {
  bool has_prefix = false;
  std::size_t count = 0;
  std::string xml = join_as_xml(text, codes, [&](std::string_view code) {
    has_prefix = has_prefix || code.substr(0, code.find_first_of(" >")).find(':') != npos;
    ++count;
    return code;
  });
  if (count == 0 || (!has_prefix && is_valid_content(xml, format))) return xml;
  count = 0;
  return join_as_xml(text, codes, [&](std::string_view code) {
    return fmt::format(R"(<ph {}type="{}">{}</ph>)",
                       format == BitextFormat::tmx ? "" : fmt::format(R"(id="{}" c)", ++count),
                       foreign_code_type, text::escape_xml(code));
  });
}

}  // namespace interlin::aligner
