#pragma once

#include "aligner/glossary/dictionary/dictionary.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

enum class TableStyle {
  /// `lex.f2e`, in which an unlinked token counts as linked to `NULL`.
  moses,
  /// A text shortlist, which has no `NULL` rows.
  marian
};

/// Writes `target source p(target | source)` lines, from the relative frequencies of the links.
/// Tokens stand exactly as the input spells them, punctuation and subword pieces included. Of the
/// options, `reverse`, `min_count`, `min_probability` and `max_translations` apply. Returns the
/// number of lines.
std::size_t write_lexical_table(BatchSource& source, const Model& model, TableStyle style,
                                const DictionaryOptions& options, const io::Sink& sink,
                                Progress& progress);

}  // namespace interlin::aligner
