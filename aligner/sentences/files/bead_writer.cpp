#include "aligner/sentences/files/bead_writer.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "aligner/bitext/bitext_writer.hpp"
#include "interlin/io/tables/table_writer.hpp"
#include "interlin/text/escape.hpp"
#include "interlin/text/json_writer.hpp"

namespace interlin::aligner::beads {
namespace {

std::string json_line(const aligner::Bead& bead) {
  std::string line;
  text::JsonWriter json(line, true);
  json.object([&] {
    json.member("document", bead.document);
    json.member("source_sentences", bead.sentences.source);
    json.member("target_sentences", bead.sentences.target);
    json.member("source", bead.text.source);
    json.member("target", bead.text.target);
    json.member("probability", bead.probability);
  });
  return line + '\n';
}

Segment segment_of(const aligner::Bead& bead) {
  return {.text = {bead.text.source, bead.text.target}};
}

/// Empty for a pair that is written. JSONL has no `writer`, and holds every bead.
std::string why_not_a_pair(const aligner::Bead& bead, Collection::Cause cause,
                           const BitextWriter* writer, double threshold) {
  using enum Collection::Cause;
  if (cause == blank) return "blank";
  if (cause == unrelated_documents) return "in unrelated documents";
  if (bead.sentences.source.empty() || bead.sentences.target.empty())
    return "without a translation";
  if (writer == nullptr) return {};
  if (bead.probability < threshold) return "in pairs below the threshold";
  if (std::max(bead.text.source.size(), bead.text.target.size()) > max_side_bytes / 2) {
    return "too long for a bitext";
  }
  const std::string_view objection = writer->objection_to(segment_of(bead));
  return objection.empty() ? "" : fmt::format("in a pair that {}", objection);
}

}  // namespace

std::string write_beads(const Collection& collection, const SentenceOutput& output,
                        const BySide<std::string>& languages, io::OutputFile& file) {
  const BeadFormat format = output.format.value_or(BeadFormat::text);
  std::unique_ptr<BitextWriter> writer;
  if (format != BeadFormat::jsonl) {
    writer =
        open_writer({.format = value_named(name_in(bead_format_names, format), bitext_format_names)
                                   .value_or(BitextFormat::text),
                     .sink = [&](std::string_view bytes) { file.write(bytes); },
                     .languages = languages,
                     .properties = {"document", "probability"},
                     .names_languages = format == BeadFormat::xlsx});
  }
  std::size_t pairs = 0;
  std::map<std::string, BySide<std::size_t>> unpaired;
  collection.for_each_bead([&](aligner::Bead bead, Collection::Cause cause) {
    // A line end inside a sentence from a list is white space, as it is in a document.
    if (format == BeadFormat::text || format == BeadFormat::tsv)
      bead.text = {text::on_one_line(bead.text.source), text::on_one_line(bead.text.target)};
    const std::string reason = why_not_a_pair(bead, cause, writer.get(), output.threshold);
    if (reason.empty()) {
      ++pairs;
    } else {
      for (const Side side : both_sides) unpaired[reason][side] += bead.sentences[side].size();
    }
    if (!writer) {
      file.write(json_line(bead));
    } else if (reason.empty()) {
      writer->write(segment_of(bead),
                    std::array{io::Cell{bead.document},
                               io::shown_number(fmt::format("{:.4f}", bead.probability))});
    }
  });
  if (writer) writer->finish();

  const auto count_of = [&](Side side) {
    return fmt::format("{} {}{}", collection.sentence_count(side), name_of(side),
                       languages[side].empty() ? "" : " (" + languages[side] + ")");
  };
  std::string summary =
      fmt::format("pairs of documents: {}; sentences: {}, {}; pairs: {}", collection.size(),
                  count_of(Side::source), count_of(Side::target), pairs);
  for (const auto& [reason, counts] : unpaired) {
    summary += fmt::format("\n{}, {}: {} source, {} target",
                           format == BeadFormat::jsonl ? "alone" : "left out", reason,
                           counts.source, counts.target);
  }
  return summary;
}

}  // namespace interlin::aligner::beads
