#pragma once

#include <cstddef>
#include <string>

#include "aligner/words/pipeline/aligned_pair.hpp"
#include "aligner/words/pipeline/batch_source.hpp"
#include "aligner/words/pipeline/stored_bitext.hpp"
#include "interlin/io/sink.hpp"

namespace interlin::aligner {

// Pieces of output lines. None appends a line end, and none lets one through from the text.

/// Appends `source tokens ||| target tokens ||| `, after `id ||| ` if the record has one.
void append_tokens(std::string& line, const AlignedPair& pair);

/// Appends a pair's result in any format. `position` counts from 0.
void append_result(std::string& line, const AlignedPair& pair, std::size_t position,
                   LinkFormat format);

struct LinkLines {
  DecoderSettings links = {};
  LinkFormat format = LinkFormat::links;
  LinksOver over = LinksOver::pieces;

  /// What a stored bitext must keep for this output.
  Keep needs(Subwords subwords) const {
    const bool carried = subwords != Subwords::none && over == LinksOver::pieces;
    return format != LinkFormat::links || carried ? Keep::records : Keep::tokens;
  }
};

/// Writes one line for each pair, and returns the number of links. The sinks for the `directions`,
/// by the side that is given, may be empty.
std::size_t write_link_lines(BatchSource& source, const Model& model, const LinkLines& output,
                             const io::Sink& sink, const BySide<io::Sink>& directions = {});

}  // namespace interlin::aligner
