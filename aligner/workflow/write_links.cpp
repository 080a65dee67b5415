#include "aligner/workflow/write_links.hpp"

#include <utility>

#include "aligner/links/link_text.hpp"
#include "aligner/workflow/result_lines.hpp"

namespace interlin::aligner {
namespace {

struct Lines {
  std::string text;
  std::size_t link_count = 0;
};

}  // namespace

std::size_t write_link_lines(BatchSource& source, const Model& model, const LinkLines& output,
                             const LineSink& sink) {
  const bool shows_records = output.needs(source.options().subwords) == Keep::records;
  std::vector<PairPresenter> presenters = presenters_for(source, output.over);
  std::size_t link_count = 0;
  align_batches<Lines>(
      source, model, output.links,
      [&](const Batch& batch, const DecodedPair& alignment, Lines& lines) {
        if (shows_records) {
          const AlignedPair& pair =
              presenters[thread_index()].present(batch.records[alignment.pair], alignment.links);
          append_result(lines.text, pair, batch.first_pair + alignment.pair, output.format);
          lines.link_count += pair.links.size();
        } else {
          append_links(lines.text, alignment.links);
          lines.link_count += alignment.links.size();
        }
        lines.text += '\n';
      },
      [&](const Batch&, Lines& lines) {
        sink(lines.text);
        lines.text.clear();
        link_count += std::exchange(lines.link_count, 0);
      });
  return link_count;
}

}  // namespace interlin::aligner
