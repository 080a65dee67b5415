#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "interlin/options/option.hpp"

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
  epub,
  pdf,
  usfm,
};

inline const Names<Format> input_formats = {{"text", Format::text},
                                            {"tokens", Format::tokens},
                                            {"conllu", Format::conllu},
                                            {"vertical", Format::vertical},
                                            {"word-tag", Format::slashed},
                                            {"markdown", Format::markdown},
                                            {"html", Format::html},
                                            {"docx", Format::docx},
                                            {"odt", Format::odt},
                                            {"tei", Format::tei},
                                            {"subtitles", Format::subtitles},
                                            {"epub", Format::epub},
                                            {"pdf", Format::pdf},
                                            {"usfm", Format::usfm}};
inline const Names<Format> output_formats = {{"conllu", Format::conllu},
                                             {"vertical", Format::vertical},
                                             {"word-tag", Format::slashed},
                                             {"jsonl", Format::jsonl}};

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

inline OptionTable table_of(InputOptions& options) {
  return {option::choice("input_format", options.format, input_formats,
                         "the input's format, if its extension does not tell"),
          option::encoding(options.encoding),
          option::flag("sentence_per_line", options.sentence_per_line,
                       "in running text, take each line as one sentence")};
}

}  // namespace interlin::tagger
