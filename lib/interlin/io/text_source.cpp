#include "interlin/io/text_source.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "interlin/error.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::io {
namespace {

using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

Converter open_converter(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  Converter converter(ucnv_open(encoding.c_str(), &status), ucnv_close);
  ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, nullptr, nullptr, nullptr, &status);
  if (U_FAILURE(status) != 0) {
    throw UsageError(fmt::format(
        "unknown encoding '{}'; {} takes names such as latin1, windows-1251 or shift_jis", encoding,
        setting("encoding")));
  }
  return converter;
}

/// A declaration that could be read as ASCII is not in UTF-16, whatever it says.
bool can_be_declared(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  const Converter converter(ucnv_open(name.c_str(), &status), ucnv_close);
  return !name.empty() && converter && ucnv_getMinCharSize(converter.get()) == 1;
}

class TextSource : public ByteSource {
 public:
  TextSource(const std::string& path, const std::string& given, const FindDeclaration& find = {})
      : bytes_(open_bytes(path)) {
    if (!given.empty()) open_converter(encoding_.name = given);
    if (find) {
      while (raw_.size() < declaration_bytes && fetch()) {
      }
      if (const std::string declared = find(raw_); can_be_declared(declared))
        encoding_ = {declared, true};
    }
    // Marks begin outside ASCII, which rules out UTF-7's, and a pipe is not kept waiting for one.
    const auto may_be_marked = [&] { return raw_.empty() || raw_[0] < 1 || raw_[0] > '~'; };
    while (may_be_marked() && raw_.size() < longest_mark && fetch()) {
    }
    UErrorCode status = U_ZERO_ERROR;
    std::int32_t mark_size = 0;
    const char* marked = ucnv_detectUnicodeSignature(raw_.data(), raw_.size(), &mark_size, &status);
    if (marked != nullptr && may_be_marked()) {
      encoding_ = {marked, true, true};
      raw_.erase(0, mark_size);
    }
    if (is_same_encoding(encoding_.name, "UTF-8")) encoding_.name = "UTF-8";
    if (encoding_.name != "UTF-8") from_ = open_converter(encoding_.name);
  }

  std::size_t read(char* buffer, std::size_t size) override {
    if (!from_ && raw_.empty()) return bytes_->read(buffer, size);
    while (from_ && decoded_.empty() && !finished_) decode();
    std::string& ready = from_ ? decoded_ : raw_;
    const std::size_t count = ready.copy(buffer, size);
    ready.erase(0, count);
    return count;
  }

  bool would_block() const override {
    return raw_.empty() && decoded_.empty() && bytes_->would_block();
  }

  Encoding encoding() const override { return encoding_; }

 private:
  /// A catalogue's declaration comes after its list of translators.
  static constexpr std::size_t declaration_bytes = 1 << 16;
  static constexpr std::size_t longest_mark = 4;
  static constexpr std::size_t block_size = 1 << 14;

  bool fetch() {
    std::array<char, block_size> block;
    const std::size_t count = bytes_->read(block.data(), block.size());
    raw_.append(block.data(), count);
    return count > 0;
  }

  void decode() {
    const bool at_end = raw_.empty() && !fetch();
    const UErrorCode status = convert(raw_.size(), at_end);
    const bool overflowed = status == U_BUFFER_OVERFLOW_ERROR;
    if (U_FAILURE(status) != 0 && !overflowed) {
      convert(0, false);  // What came before the invalid bytes is still in the pivot.
      decoded_ += '\xFF';
    }
    finished_ = at_end && !overflowed;
  }

  /// Converts at most `size` raw bytes, and as many as fit one block.
  UErrorCode convert(std::size_t size, bool at_end) {
    std::array<char, block_size> block;
    char* target = block.data();
    const char* source = raw_.data();
    UErrorCode status = U_ZERO_ERROR;
    ucnv_convertEx(to_.get(), from_.get(), &target, block.data() + block.size(), &source,
                   source + size, pivot_.data(), &pivot_read_, &pivot_written_,
                   pivot_.data() + pivot_.size(), /*reset=*/0, static_cast<UBool>(at_end), &status);
    raw_.erase(0, source - raw_.data());
    decoded_.append(block.data(), target);
    return status;
  }

  std::unique_ptr<ByteSource> bytes_;
  Encoding encoding_;
  Converter from_{nullptr, ucnv_close};  // None for UTF-8, which passes through.
  Converter to_ = open_converter("UTF-8");
  std::string raw_;
  std::string decoded_;
  std::array<UChar, 1024> pivot_{};
  UChar* pivot_read_ = pivot_.data();
  UChar* pivot_written_ = pivot_.data();
  bool finished_ = false;
};

}  // namespace

std::string decode(std::string_view bytes, const std::string& encoding) {
  if (encoding.empty() || is_same_encoding(encoding, "UTF-8")) return std::string(bytes);
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString text(bytes.data(), static_cast<std::int32_t>(bytes.size()),
                                open_converter(encoding).get(), status);
  std::string decoded;
  return U_SUCCESS(status) != 0 ? text.toUTF8String(decoded) : "\xFF";
}

bool is_same_encoding(const std::string& first, const std::string& second) {
  if (first == second) return true;
  const auto usual_name = [](const std::string& name) {
    UErrorCode status = U_ZERO_ERROR;
    const char* usual = ucnv_getAlias(name.c_str(), 0, &status);
    return usual == nullptr ? name.c_str() : usual;
  };
  return ucnv_compareNames(usual_name(first), usual_name(second)) == 0;
}

std::unique_ptr<ByteSource> open_text(const std::string& path, const std::string& encoding) {
  return std::make_unique<TextSource>(path, encoding);
}

std::unique_ptr<ByteSource> open_declared_text(const std::string& path, const std::string& encoding,
                                               const FindDeclaration& find) {
  return std::make_unique<TextSource>(path, encoding, find);
}

std::string declared_in_tag(std::string_view text, std::string_view opening, std::string_view key) {
  const auto skip_to = [&](std::size_t at) { text.remove_prefix(std::min(at, text.size())); };
  do {
    skip_to(text.find(opening));
    const std::string_view tag = text.substr(0, text.find('>'));
    skip_to(std::min(tag.find(key), tag.size()));
  } while (!text.empty() && !text.starts_with(key));
  skip_to(text.find('='));
  skip_to(text.find_first_not_of("= \"'"));
  return std::string(text.substr(0, text.find_first_of(" \"'\\/;>\r\n")));
}

std::string encoding_remedy(const Encoding& encoding) {
  return encoding.is_declared
             ? fmt::format("the file declares {}, so mend its text or its declaration",
                           encoding.name)
             : fmt::format("name the file's encoding with {}, such as windows-1252",
                           setting("encoding"));
}

std::string printable_name(std::string_view name) {
  return text::on_one_line(text::is_valid_utf8(name) ? std::string(name) : decode(name, "latin1"));
}

}  // namespace interlin::io
