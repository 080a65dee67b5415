#pragma once

#include <functional>
#include <string_view>

#include "aligner/workflow/aligned_pair.hpp"
#include "aligner/workflow/batch_source.hpp"
#include "aligner/workflow/stored_bitext.hpp"

namespace interlin::aligner {

/// Receives whole lines, a batch at a time and in order.
using LineSink = std::function<void(std::string_view)>;

enum class LinkFormat {
  /// `0-0 1-2`
  links,
  /// `source tokens ||| target tokens ||| 0-0 1-2`, after `id ||| ` for a record that has one.
  tokens,
  /// `house=casa white=blanca`
  words,
  jsonl
};

struct LinkOutput {
  LinkOptions links = {};
  LinkFormat format = LinkFormat::links;
  LinksOver over = LinksOver::pieces;

  /// What a stored bitext must keep for this output.
  Keep needs(Subwords subwords) const {
    const bool carried = subwords != Subwords::none && over == LinksOver::pieces;
    return format != LinkFormat::links || carried ? Keep::records : Keep::tokens;
  }
};

/// Writes one line for each pair, and returns the number of links.
std::size_t write_links(BatchSource& source, const Model& model, const LinkOutput& output,
                        const LineSink& sink);

}  // namespace interlin::aligner
