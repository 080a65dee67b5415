#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "interlin/io/byte_source.hpp"

namespace interlin::io {

/// Opens a file as `open_bytes` does, and gives its text in UTF-8. A byte-order mark decides the
/// encoding and is dropped; otherwise `encoding` does, and an empty one means UTF-8.
///
/// Nothing is replaced: input that is invalid in its encoding comes out as invalid UTF-8, so that
/// the reader, which knows the line, can report it.
std::unique_ptr<ByteSource> open_text(const std::string& path, const std::string& encoding = {});

/// `bytes` in UTF-8, on the same terms. Throws Error for an encoding that is not known.
std::string decode(std::string_view bytes, const std::string& encoding);
/// Whether two names are those of one encoding, as "latin1" and "ISO-8859-1" are.
bool is_same_encoding(const std::string& first, const std::string& second);

/// Gives the encoding that the start of a file declares in its format's own way, or nothing.
using FindDeclaration = std::function<std::string(std::string_view start)>;

/// As `open_text`, but `encoding` is only for a file that declares none that is known.
std::unique_ptr<ByteSource> open_declared_text(const std::string& path, const std::string& encoding,
                                               const FindDeclaration& find);

/// The value after `key` and `=` in the first tag that starts with `opening` and has one.
std::string declared_in_tag(std::string_view text, std::string_view opening, std::string_view key);

/// What to do about bytes that are not valid in the encoding that a text was read in.
std::string encoding_remedy(const Encoding& encoding);

/// A file's name as text on one line. One that is not UTF-8 is taken for Latin-1.
std::string printable_name(std::string_view name);

}  // namespace interlin::io
