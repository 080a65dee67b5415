#include "aligner/sentences/editor/editor_page.hpp"

#include <optional>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/languages.hpp"
#include "aligner/corpus/pair_hasher.hpp"
#include "aligner/page/page_data.hpp"
#include "aligner/page/templates.hpp"
#include "interlin/aligner/alignments.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::aligner::beads {
namespace {

/// For each link, where its two words start and end, in characters.
std::vector<std::size_t> linked_places(const Alignment& pair) {
  std::vector<std::size_t> places;
  for (const Link& link : pair.links) {
    const auto [source_start, source_end] = pair.source.offsets[link.source];
    const auto [target_start, target_end] = pair.target.offsets[link.target];
    if (!link.attached)
      places.insert(places.end(), {source_start, source_end, target_start, target_end});
  }
  return places;
}

std::optional<Alignments> link_words(std::vector<TextPair> pairs, Execution execution) {
  execution.progress->begin("linking words", 0);
  execution.progress = &Progress::silent();
  try {
    return align(Bitext::of_pairs(std::move(pairs), {.tokenize = true}), {}, {}, execution);
  } catch (const Error&) {
    // There may be no pair with words, or too little memory. The page then points out no words.
    return {};
  }
}

}  // namespace

EditorPage::EditorPage(BySide<std::string> languages)
    : languages_(std::move(languages)),
      tmx_(open_writer(
          {.format = BitextFormat::tmx,
           .sink = [start = tmx_start_.get()](std::string_view bytes) { *start += bytes; }})) {}

void EditorPage::add(const aligner::Bead& bead, const BySide<SentenceList>& lists,
                     const std::string& reason) {
  if (bead.text.source.empty() && bead.text.target.empty()) return;
  if (documents_.empty() || documents_.back() != bead.document) documents_.push_back(bead.document);
  Row& row = rows_.emplace_back(Row{documents_.size() - 1, {}, bead.probability, reason});
  for (const Side side : both_sides) {
    std::string_view rest = bead.text[side];
    for (const std::size_t index : bead.sentences[side]) {
      const std::size_t size =
          lists[side].sentences[index].size() + (rest.starts_with(' ') ? 1 : 0);
      row.sentences[side].emplace_back(rest.substr(0, size));
      rest.remove_prefix(size);
    }
    fingerprint_ = mixed(fingerprint_, text::hash_of(bead.text[side]));
  }
  fingerprint_ = mixed(fingerprint_, text::hash_of(reason));
  if (reason.empty()) pairs_.push_back(bead.text);
}

void EditorPage::write(const Collection& collection, const io::Sink& sink,
                       const Execution& execution) const {
  using nlohmann::json;
  const std::optional<Alignments> links = link_words(pairs_, execution);
  const auto tag_of = [&](Side side) {
    return languages_[side].empty() ? "" : tag_for_files(languages_[side]);
  };
  const auto total = [&](std::size_t SentenceList::* count) {
    const auto [source, target] = collection.total(count);
    return source + target;
  };
  PageData page(editor_template(), sink);
  page.add("fingerprint", std::to_string(fingerprint_));
  page.add("languages", json::array({tag_of(Side::source), tag_of(Side::target)}));
  page.add("tmxStart", *tmx_start_);
  page.add("documents", documents_);
  page.add("unreadParts", total(&SentenceList::unread_parts));
  page.add("furnitureLines", total(&SentenceList::furniture_lines));
  page.add_each("rows", [&](const auto& add_row) {
    for (std::size_t pair = 0; const auto& [document, sentences, probability, reason] : rows_) {
      const bool has_links = links && reason.empty();
      add_row(json::array(
          {document, sentences.source, sentences.target, fmt::format("{:.4f}", probability), reason,
           has_links ? linked_places((*links)[pair++]) : std::vector<std::size_t>()}));
    }
  });
  page.finish();
}

}  // namespace interlin::aligner::beads
