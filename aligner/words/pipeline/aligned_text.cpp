#include "aligner/words/pipeline/aligned_text.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// A link without padding.
struct FlatLink {
  std::uint32_t source;
  std::uint32_t target;
  float probability;
  std::uint32_t attached;
};

bool are_within(std::span<const Code> codes, std::string_view text) {
  std::size_t end = 0;
  return std::ranges::all_of(codes, [&](const Code& code) {
    return std::exchange(end, code.end) <= code.start && code.start <= code.end &&
           code.end <= text.size();
  });
}

}  // namespace

void AlignedText::Part::add(const Segment& pair, const Links& own) {
  records.add(pair);
  links.insert(links.end(), own.begin(), own.end());
  link_starts.push_back(links.size());
}

void AlignedText::Part::clear() {
  records.clear();
  links.clear();
  link_starts.resize(1);
}

Links AlignedText::Part::links_of(std::size_t pair) const {
  return {links.begin() + link_starts[pair], links.begin() + link_starts[pair + 1]};
}

void AlignedText::add(Part part) {
  if (part.records.size() == 0) return;
  first_pairs_.push_back(size() + part.records.size());
  parts_.push_back(std::move(part));
}

std::pair<const AlignedText::Part&, std::size_t> AlignedText::locate(std::size_t pair) const {
  if (pair >= size()) throw std::out_of_range("there is no such pair");
  const std::size_t part = std::ranges::upper_bound(first_pairs_, pair) - first_pairs_.begin() - 1;
  return {parts_[part], pair - first_pairs_[part]};
}

Links AlignedText::links(std::size_t pair) const {
  if (presenter_.carries_links()) {
    return with_pair(pair, [](const AlignedPair& shown) { return shown.links; });
  }
  const auto [part, index] = locate(pair);
  return part.links_of(index);
}

std::unique_ptr<AlignedText> AlignedText::slice(std::size_t first, std::size_t count) const {
  Part chosen;
  for (std::size_t offset = 0; offset < count; ++offset) {
    const auto [part, index] = locate(first + offset);
    chosen.add(part.records[index], part.links_of(index));
  }
  auto text = std::make_unique<AlignedText>(splitting_, over_);
  text->add(std::move(chosen));
  return text;
}

void AlignedText::save(io::ModelWriter& writer) const {
  writer.write(splitting_.tokenisation, splitting_.subwords, over_, std::uint64_t{size()});
  std::vector<FlatLink> flat;
  for (const Part& part : parts_) {
    for (std::size_t pair = 0; pair < part.records.size(); ++pair) {
      flat.clear();
      for (const Link& link : part.links_of(pair)) {
        flat.push_back({link.source, link.target, link.probability, link.attached ? 1U : 0U});
      }
      const Segment segment = part.records[pair];
      writer.write(segment.id, segment.text.source, segment.text.target, segment.problem, flat);
      for (const Side side : both_sides)
        writer.write(std::vector<Code>(segment.codes[side].begin(), segment.codes[side].end()));
    }
  }
}

std::unique_ptr<AlignedText> AlignedText::load(io::ModelReader& reader) {
  Splitting splitting;
  LinksOver over{};
  std::uint64_t size = 0;
  reader.read(splitting.tokenisation, splitting.subwords, over, size);

  TokenSplitter splitter(splitting);
  Part part;
  std::string id;
  std::string problem;
  TextPair sides;
  BySide<std::vector<Code>> codes;
  std::vector<FlatLink> flat;
  Links links;
  while (part.records.size() < size) {
    reader.read(id, sides.source, sides.target, problem, flat, codes.source, codes.target);
    reader.require(std::ranges::all_of(std::array{&id, &sides.source, &sides.target, &problem},
                                       [](const auto* each) { return text::is_valid_utf8(*each); }),
                   "a text is not UTF-8");
    const Segment segment{.id = id,
                          .text = {sides.source, sides.target},
                          .codes = {codes.source, codes.target},
                          .state = problem.empty() ? State::pair : State::bad_line,
                          .problem = problem};
    reader.require(are_within(codes.source, sides.source) && are_within(codes.target, sides.target),
                   "a code lies outside its text");
    const std::size_t sources = splitter.split(segment, Side::source).size();
    const std::size_t targets = splitter.split(segment, Side::target).size();
    links.clear();
    for (const auto& [source, target, probability, attached] : flat) {
      reader.require(source < sources && target < targets, "a link lies outside its pair");
      links.push_back({source, target, probability, attached != 0});
    }
    part.add(segment, links);
  }
  reader.finish();
  auto text = std::make_unique<AlignedText>(splitting, over);
  text->add(std::move(part));
  return text;
}

}  // namespace interlin::aligner
