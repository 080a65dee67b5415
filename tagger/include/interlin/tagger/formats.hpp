#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace interlin::tagger {

enum class Format {
  /// Running text. Read only.
  text,
  /// One sentence per line, its tokens divided by spaces. Read only.
  tokens,
  conllu,
  /// One token per line, its tag after a tab, and a blank line after each sentence.
  vertical,
  /// One sentence per line, as `word/TAG word/TAG`.
  slashed,
  /// One JSON object per sentence. Written only.
  jsonl,
  /// Documents, whose running text is read.
  markdown,
  html,
  docx,
  odt,
  tei,
  subtitles,
};

using FormatName = std::pair<std::string_view, Format>;
inline constexpr std::array input_formats{FormatName{"text", Format::text},
                                          FormatName{"tokens", Format::tokens},
                                          FormatName{"conllu", Format::conllu},
                                          FormatName{"vertical", Format::vertical},
                                          FormatName{"word-tag", Format::slashed},
                                          FormatName{"markdown", Format::markdown},
                                          FormatName{"html", Format::html},
                                          FormatName{"docx", Format::docx},
                                          FormatName{"odt", Format::odt},
                                          FormatName{"tei", Format::tei},
                                          FormatName{"subtitles", Format::subtitles}};
inline constexpr std::array output_formats{
    FormatName{"conllu", Format::conllu}, FormatName{"vertical", Format::vertical},
    FormatName{"word-tag", Format::slashed}, FormatName{"jsonl", Format::jsonl}};

/// The format of tokens that a file's extension names, if any.
std::optional<Format> format_of(std::string_view path);

struct InputOptions {
  /// None: the extension tells. Failing that, a file is text, unless it is read for its tags.
  std::optional<Format> format = {};
  /// Empty for UTF-8.
  std::string encoding = {};
  /// In running text, whether each line is one sentence.
  bool sentence_per_line = false;
};

}  // namespace interlin::tagger
