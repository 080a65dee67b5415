#include <cstdint>

#include <fmt/format.h>

#include "aligner/bitext/gettext/catalogue.hpp"
#include "aligner/bitext/segment.hpp"
#include "interlin/error.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::uint32_t magic_number = 0x950412DE;
constexpr std::size_t max_file_bytes = std::size_t{256} << 20;
/// Strings may overlap in the file, but not so that a small one holds a huge text.
constexpr std::size_t most_expansion = 16;

/// The words of the header, as gettext's manual lists them.
enum Field : std::uint8_t {
  magic,
  revision,
  string_count,
  sources,
  translations,
  hash_size,
  hash_table,
  // From minor revision 1 on, for strings that hold a system's own conversions, such as <PRIu64>.
  segment_count,
  segments,
  dependent_count,
  dependent_sources,
  dependent_translations
};

std::vector<std::string> split_at_nuls(std::string_view text) {
  if (text.empty()) return {""};
  const std::vector<std::string_view> parts = text::split(text, '\0');
  return {parts.begin(), parts.end()};
}

/// The whole file is held, since its tables point anywhere in it.
class MoReader : public Catalogue {
 public:
  MoReader(const std::string& path, const std::string& encoding)
      : name_(io::input_name(path)), encoding_{encoding.empty() ? "UTF-8" : encoding} {
    bytes_ = io::read_all(*io::open_bytes(path), max_file_bytes);
    if (bytes_.size() > max_file_bytes)
      fail(fmt::format("is past the limit of {} bytes", max_file_bytes));
    is_big_endian_ = bytes_.starts_with('\x95');
    if (field(magic) != magic_number || field(revision) >> 16 > 1)
      fail("is not a compiled gettext catalogue");
    count_ = field(string_count) + ((field(revision) & 0xFFFF) > 0 ? field(dependent_count) : 0);
  }

  bool next(PoEntry& entry) override {
    if (index_ == count_) return false;
    const std::string source = string_at(sources, dependent_sources);
    const std::string translation = string_at(translations, dependent_translations);
    ++index_;
    if (source.empty() && !charset_of(translation).empty())
      encoding_ = {std::string(charset_of(translation)), true};

    std::vector<std::string> forms = split_at_nuls(decoded(source));
    entry = {};
    const std::size_t context_end = forms[0].find('\4');
    if (context_end != std::string::npos) entry.context = forms[0].substr(0, context_end);
    entry.source = forms[0].substr(context_end + 1);
    if (forms.size() > 1) entry.plural_source = forms[1];
    entry.translations =
        split_at_nuls(source.empty() ? header_of(translation) : decoded(translation));
    entry.bytes = po_text(entry) += '\n';
    return true;
  }

  const std::string& name() const override { return name_; }

 private:
  std::string_view bytes_at(std::size_t offset, std::size_t size) const {
    if (offset + size > bytes_.size()) fail("is cut short or damaged");
    return std::string_view(bytes_).substr(offset, size);
  }

  std::size_t word_at(std::size_t offset) const {
    const std::string_view bytes = bytes_at(offset, 4);
    std::size_t word = 0;
    for (std::size_t index = 0; index < 4; ++index) {
      word = word << 8 | static_cast<unsigned char>(bytes[is_big_endian_ ? index : 3 - index]);
    }
    return word;
  }
  std::size_t field(Field which) const { return word_at(4 * std::size_t{which}); }

  /// From a table of lengths and offsets.
  std::string_view listed(Field table, std::size_t index) const {
    const std::size_t at = field(table) + 8 * index;
    return bytes_at(word_at(at + 4), word_at(at));
  }

  std::string string_at(Field table, Field dependent_table) {
    std::string text;
    if (index_ < field(string_count)) {
      append(text, listed(table, index_));
      return text;
    }
    // An offset, then the size of each fixed piece with the number of the segment after it.
    std::size_t at = word_at(field(dependent_table) + 4 * (index_ - field(string_count)));
    for (std::size_t offset = word_at(at);; at += 8) {
      append(text, bytes_at(offset, word_at(at + 4)));
      offset += word_at(at + 4);
      if (word_at(at + 8) == UINT32_MAX) break;
      std::string_view segment = listed(segments, word_at(at + 8));
      segment = segment.substr(0, segment.find('\0'));
      append(text, segment == "I" ? "I" : fmt::format("<{}>", segment));
    }
    if (text.ends_with('\0')) text.pop_back();
    return text;
  }

  void append(std::string& text, std::string_view piece) {
    given_bytes_ += piece.size() + 1;
    if (given_bytes_ > most_expansion * bytes_.size()) fail("is damaged: its strings overlap");
    if (text.size() + piece.size() > max_side_bytes)
      fail(fmt::format("has a text past the limit of {} bytes", max_side_bytes));
    text += piece;
  }

  std::string decoded(std::string_view bytes) const {
    std::string text = io::decode(bytes, encoding_.name);
    if (text::is_valid_utf8(text)) return text;
    fail(fmt::format("has a text that is not in {}; {}", encoding_.name,
                     io::encoding_remedy(encoding_)));
  }

  /// A translator's name in another encoding does no harm to the messages.
  std::string header_of(std::string_view bytes) const {
    std::string header = io::decode(bytes, encoding_.name);
    if (!text::is_valid_utf8(header))
      std::erase_if(header, [](unsigned char byte) { return byte > '~'; });
    return header;
  }

  [[noreturn]] void fail(std::string_view problem) const {
    throw Error(fmt::format("{}: {}", name_, problem));
  }

  std::string name_;
  io::Encoding encoding_;
  std::string bytes_;
  bool is_big_endian_ = false;
  std::size_t count_ = 0;
  std::size_t index_ = 0;
  std::size_t given_bytes_ = 0;
};

}  // namespace

std::unique_ptr<Catalogue> open_mo_catalogue(const std::string& path, const std::string& encoding) {
  return std::make_unique<MoReader>(path, encoding);
}

}  // namespace interlin::aligner
