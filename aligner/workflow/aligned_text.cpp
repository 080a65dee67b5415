#include "aligner/workflow/aligned_text.hpp"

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

}  // namespace

void AlignedText::Part::add(const Record& record, const Links& own) {
  records.add(record);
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
      const Record record = part.records[pair];
      writer.write(record.id, record.source, record.target, record.problem, flat);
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
  std::vector<FlatLink> flat;
  Links links;
  while (part.records.size() < size) {
    reader.read(id, sides.source, sides.target, problem, flat);
    reader.require(std::ranges::all_of(std::array{&id, &sides.source, &sides.target, &problem},
                                       [](const auto* each) { return text::is_valid_utf8(*each); }),
                   "a text is not UTF-8");
    const std::size_t sources = splitter.split(sides.source).size();
    const std::size_t targets = splitter.split(sides.target).size();
    links.clear();
    for (const auto& [source, target, probability, attached] : flat) {
      reader.require(source < sources && target < targets, "a link lies outside its pair");
      links.push_back({source, target, probability, attached != 0});
    }
    part.add({.id = id, .source = sides.source, .target = sides.target, .problem = problem}, links);
  }
  reader.finish();
  auto text = std::make_unique<AlignedText>(splitting, over);
  text->add(std::move(part));
  return text;
}

}  // namespace interlin::aligner
