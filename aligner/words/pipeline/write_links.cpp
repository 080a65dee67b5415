#include "aligner/words/pipeline/write_links.hpp"

#include <utility>

#include "aligner/words/links/link_text.hpp"
#include "aligner/words/pipeline/result_lines.hpp"

namespace interlin::aligner {
namespace {

struct LinesOfLinks {
  std::string text;
  BySide<std::string> directions;
  std::size_t link_count = 0;
};

}  // namespace

std::size_t write_link_lines(BatchSource& source, const Model& model, const LinkLines& output,
                             const io::Sink& sink, const BySide<io::Sink>& directions) {
  const bool shows_records = output.needs(source.options().subwords) == Keep::records;
  std::vector<PairPresenter> presenters = presenters_for(source, output.over);
  std::size_t link_count = 0;
  const auto add_line = [&](const Batch& batch, std::size_t index, const Links& links,
                            std::string& text) {
    const AlignedPair* pair =
        shows_records ? &presenters[thread_index()].present(batch.records[index], links) : nullptr;
    pair != nullptr ? append_result(text, *pair, batch.first_pair + index, output.format)
                    : append_links(text, links);
    text += '\n';
    return (pair != nullptr ? pair->links : links).size();
  };
  DecoderSettings settings = output.links;
  settings.directions = directions.source || directions.target;
  align_batches<LinesOfLinks>(
      source, model, settings,
      [&](const Batch& batch, const DecodedPair& alignment, LinesOfLinks& lines) {
        lines.link_count += add_line(batch, alignment.pair, alignment.links, lines.text);
        for (const Side given : both_sides) {
          if (!directions[given]) continue;
          add_line(batch, alignment.pair,
                   alignment.directions != nullptr ? (*alignment.directions)[given] : Links(),
                   lines.directions[given]);
        }
      },
      [&](const Batch&, LinesOfLinks& lines) {
        for (const Side given : both_sides) {
          if (directions[given]) directions[given](std::exchange(lines.directions[given], {}));
        }
        sink(lines.text);
        lines.text.clear();
        link_count += std::exchange(lines.link_count, 0);
      });
  return link_count;
}

}  // namespace interlin::aligner
