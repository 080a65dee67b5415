#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/document/allowance.hpp"
#include "interlin/document/format.hpp"

// A user's file as paragraphs of text.

namespace interlin::document {

/// The most bytes in a document's file, and in each part of a DOCX, ODT or EPUB file once unpacked.
inline constexpr std::size_t most_document_bytes = std::size_t{512} << 20;

/// In seconds.
struct Interval {
  float start = 0;
  float end = 0;
};

/// When a stretch of a paragraph is shown. It reaches from the last cue's end to its own.
struct Cue {
  std::size_t end_byte = 0;
  Interval time;
};

struct Paragraph {
  /// Not empty, and on one line. Spaces are single, and none is at either end.
  std::string text;
  /// Only in subtitles.
  std::vector<Cue> cues = {};

  /// When a `part` of `text` is shown, if a cue's bytes take equally long.
  Interval time_of(std::string_view part) const;
};

struct Document {
  /// In reading order, with the notes last.
  std::vector<Paragraph> paragraphs;
  /// The tags of the languages that the file gives its text, likeliest first. A word processor's
  /// default is not among them.
  std::vector<std::string> languages = {};
  /// Pictures, embedded parts and pages without text, which may show words that were not read.
  std::size_t unread_parts = 0;
  /// Running heads, page numbers and the lines of a PDF's contents, which were not read either.
  std::size_t furniture_lines = 0;
};

struct ReadOptions {
  /// None: as the extension says, or else plain text.
  std::optional<Format> format = {};
  /// For a file that declares none. Empty: UTF-8.
  std::string encoding = {};
  Allowance allowance = {};
  /// The path of its translation. Subtitles that show both languages are read without that one.
  std::string translation = {};
};

/// Throws Error for a file that is damaged, too large, or of a format that holds no plain words.
Document read_document(const std::string& path, const ReadOptions& options = {});

/// Plain text, wrapped or not.
Document document_of_text(std::string_view text, Allowance allowance = {});

/// None if the extension is that of no document.
std::optional<Format> format_by_extension(std::string_view path);
/// For a document that cannot be read, by its extension: what to do. Else empty.
std::string_view remedy_for(std::string_view path);

}  // namespace interlin::document
