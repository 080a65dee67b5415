#include "aligner/sentences/files/bead_writer.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include <fmt/format.h>

#include "aligner/bitext/bitext_writer.hpp"
#include "aligner/sentences/editor/editor_page.hpp"
#include "aligner/sentences/files/pair_filter.hpp"
#include "interlin/io/tables/table_writer.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/json_writer.hpp"

namespace interlin::aligner::beads {
namespace {

std::string json_line(const aligner::Bead& bead, const std::string& reason) {
  std::string line;
  text::JsonWriter json(line, true);
  json.object([&] {
    json.member("document", bead.document);
    json.member("source_sentences", bead.sentences.source);
    json.member("target_sentences", bead.sentences.target);
    json.member("source", bead.text.source);
    json.member("target", bead.text.target);
    json.member("probability", bead.probability);
    if (!reason.empty()) json.member("reason", reason);
  });
  return line + '\n';
}

Segment segment_of(const aligner::Bead& bead) {
  return {.text = {bead.text.source, bead.text.target}};
}

/// Empty for a pair that a bitext takes. JSONL has no `writer`.
std::string why_left_out(const aligner::Bead& bead, Collection::Cause cause,
                         const BitextWriter* writer, const SentenceOutput& output,
                         PairFilter& filter) {
  using enum Collection::Cause;
  if (cause == blank) return "blank";
  if (cause == unrelated_documents) return "in unrelated documents";
  if (bead.sentences.source.empty() || bead.sentences.target.empty())
    return "without a translation";
  if (bead.probability < output.threshold) return "in pairs below the threshold";
  if (filter.is_too_long(bead.text)) return "too long for a bitext";
  const std::string_view objection =
      writer == nullptr ? "" : writer->objection_to(segment_of(bead));
  if (!objection.empty()) return fmt::format("in a pair that {}", objection);
  return output.keep_all ? "" : std::string(filter.why_useless(bead.text));
}

/// `unpaired` counts the sentences that a bitext does not take, by the reason.
std::string summary_of(const Collection& collection, const BySide<std::string>& languages,
                       std::size_t pairs,
                       const std::map<std::string, BySide<std::size_t>>& unpaired,
                       std::string_view their_fate) {
  const auto sentences =
      collection.total([](const SentenceList& list) { return list.sentences.size(); });
  const auto count_of = [&](Side side) {
    return fmt::format("{} {}{}", sentences[side], name_of(side),
                       languages[side].empty() ? "" : " (" + languages[side] + ")");
  };
  std::string summary =
      fmt::format("pairs of documents: {}; sentences: {}, {}; pairs: {}", collection.size(),
                  count_of(Side::source), count_of(Side::target), pairs);
  const auto add = [&](std::string_view fate, std::string_view what, BySide<std::size_t> counts) {
    if (counts.source + counts.target > 0)
      summary +=
          fmt::format("\n{}, {}: {} source, {} target", fate, what, counts.source, counts.target);
  };
  for (const auto& [reason, counts] : unpaired) add(their_fate, reason, counts);
  add("not read", "pictures, embedded parts and pages without text",
      collection.total(&SentenceList::unread_parts));
  add("not read", "lines of page furniture", collection.total(&SentenceList::furniture_lines));
  return summary;
}

}  // namespace

std::string write_beads(const Collection& collection, const SentenceOutput& output,
                        const BySide<std::string>& languages, io::OutputFile& file,
                        const Execution& execution) {
  const BeadFormat format = output.format.value_or(BeadFormat::text);
  const io::Sink sink = [&](std::string_view bytes) { file.write(bytes); };
  std::optional<EditorPage> page;
  std::unique_ptr<BitextWriter> writer;
  if (format == BeadFormat::html) {
    page.emplace(languages);
  } else if (format != BeadFormat::jsonl) {
    writer =
        open_writer({.format = value_named(name_in(bead_format_names, format), bitext_format_names)
                                   .value_or(BitextFormat::text),
                     .sink = sink,
                     .languages = languages,
                     .properties = {"document", "probability"},
                     .names_languages = format == BeadFormat::xlsx});
  }
  PairFilter filter;
  std::size_t pairs = 0;
  std::map<std::string, BySide<std::size_t>> unpaired;
  collection.for_each_bead([&](aligner::Bead bead, const Collection::Origin& origin) {
    // A line end inside a sentence from a list is white space, as it is in a document.
    if (format == BeadFormat::text || format == BeadFormat::tsv)
      bead.text = {text::on_one_line(bead.text.source), text::on_one_line(bead.text.target)};
    const std::string reason =
        why_left_out(bead, origin.cause, page ? &page->tmx() : writer.get(), output, filter);
    if (reason.empty()) {
      ++pairs;
    } else {
      for (const Side side : both_sides) unpaired[reason][side] += bead.sentences[side].size();
    }
    if (page) {
      page->add(bead, origin.lists, reason);
    } else if (!writer) {
      file.write(json_line(bead, reason));
    } else if (reason.empty()) {
      writer->write(segment_of(bead),
                    std::array{io::Cell{bead.document},
                               io::shown_number(fmt::format("{:.4f}", bead.probability))});
    }
  });
  std::string summary =
      summary_of(collection, languages, pairs, unpaired, writer || page ? "left out" : "marked");
  if (writer && pairs == 0)
    throw Error("found no pair of sentences, so nothing was written\n" + summary);
  if (writer) writer->finish();
  if (page) page->write(collection, sink, execution);
  return summary;
}

}  // namespace interlin::aligner::beads
