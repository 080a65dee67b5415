#include "aligner/sentences/files/bead_writer.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include <fmt/format.h>

#include "interlin/text/escape.hpp"

namespace interlin::aligner::beads {
namespace {

void append_json(std::string& json, const aligner::Bead& bead) {
  text::append_json_string(json += "{\"document\": ", bead.document);
  fmt::format_to(std::back_inserter(json),
                 R"(, "source_sentences": [{}], "target_sentences": [{}])",
                 fmt::join(bead.sentences.source, ", "), fmt::join(bead.sentences.target, ", "));
  text::append_json_string(json += ", \"source\": ", bead.text.source);
  text::append_json_string(json += ", \"target\": ", bead.text.target);
  fmt::format_to(std::back_inserter(json), ", \"probability\": {:.4f}}}\n", bead.probability);
}

/// Empty for a pair that is written.
std::string_view why_not_a_pair(const aligner::Bead& bead, Collection::Cause cause,
                                BeadFormat format, double threshold) {
  using enum Collection::Cause;
  if (cause == blank) return "blank";
  if (cause == unrelated_documents) return "in unrelated documents";
  if (bead.sentences.source.empty() || bead.sentences.target.empty())
    return "without a translation";
  if (format == BeadFormat::jsonl) return {};
  if (bead.probability < threshold) return "in pairs below the threshold";
  if (std::max(bead.text.source.size(), bead.text.target.size()) > max_side_bytes / 2) {
    return "too long for a bitext";
  }
  const auto has_bars = [&](Side side) { return bead.text[side].find("|||") != std::string::npos; };
  return format == BeadFormat::text && std::ranges::any_of(both_sides, has_bars)
             ? "in pairs that hold the separator |||"
             : "";
}

}  // namespace

std::string write_beads(const Collection& collection, const SentenceOutput& output,
                        const BySide<std::string>& languages, io::OutputFile& file) {
  const BeadFormat format = output.format.value_or(BeadFormat::text);
  const RecordWriter writer{.format = format == BeadFormat::tmx   ? BitextFormat::tmx
                                      : format == BeadFormat::csv ? BitextFormat::csv
                                      : format == BeadFormat::tsv ? BitextFormat::tsv
                                                                  : BitextFormat::text,
                            .properties = {"document", "probability"}};
  std::size_t pairs = 0;
  std::map<std::string_view, BySide<std::size_t>> unpaired;
  std::string text;
  file.write(writer.opening(languages));
  collection.for_each_bead([&](const aligner::Bead& bead, Collection::Cause cause) {
    const std::string_view reason = why_not_a_pair(bead, cause, format, output.threshold);
    if (reason.empty()) {
      ++pairs;
    } else {
      for (const Side side : both_sides) unpaired[reason][side] += bead.sentences[side].size();
    }
    text.clear();
    if (format == BeadFormat::jsonl) {
      append_json(text, bead);
    } else if (reason.empty()) {
      writer.append(text, {.source = bead.text.source, .target = bead.text.target}, languages,
                    std::array{bead.document, fmt::format("{:.4f}", bead.probability)});
    }
    file.write(text);
  });
  file.write(writer.closing());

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
