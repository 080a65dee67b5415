#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace interlin::aligner {

/// One message of a gettext catalogue, with its escapes resolved.
struct PoEntry {
  /// The lines above it, each with its `#` and its line feed.
  std::string comments;
  std::optional<std::string> context;
  std::string source;
  std::optional<std::string> plural_source;
  /// One, or one for each plural form.
  std::vector<std::string> translations;
  bool fuzzy = false;
  bool obsolete = false;
  /// As a PO file in UTF-8 has it, with the blank lines and the comments above it.
  std::string bytes = {};

  bool is_header() const { return source.empty() && !context; }
};

/// The entries of a catalogue, in UTF-8. Every Error is final.
class Catalogue {
 public:
  virtual ~Catalogue() = default;
  /// Replaces `entry` with the next one, or returns false at the end.
  virtual bool next(PoEntry& entry) = 0;
  /// At the end, the bytes after the last entry.
  virtual std::string rest() const { return {}; }
  virtual const std::string& name() const = 0;
};

/// A compiled catalogue. `encoding` is for one whose header declares none.
std::unique_ptr<Catalogue> open_mo_catalogue(const std::string& path, const std::string& encoding);

/// The value of a field such as "Language" in a header's translation, or nothing.
std::string_view header_field(std::string_view header, std::string_view name);
/// The encoding that a header declares, or nothing.
std::string_view charset_of(std::string_view header);

/// The entry as a PO file would have it. A header is made to declare UTF-8.
std::string po_text(const PoEntry& entry);

}  // namespace interlin::aligner
