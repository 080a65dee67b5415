#include "aligner/words/links/gold.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Items = std::vector<std::string_view>;

template <class Number>
bool parse_number(std::string_view text, Number& number) {
  const std::optional<Number> found = text::number_in<Number>(text);
  if (found) number = *found;
  return found.has_value();
}

/// Reads `sentence i j [S|P] [confidence]`, with the numbers as they are written.
std::optional<GoldLink> parse_link_line(const Items& items) {
  GoldLink link;
  if (items.size() < 3 || items.size() > 5 || !parse_number(items[0], link.sentence) ||
      !parse_number(items[1], link.cell.source) || !parse_number(items[2], link.cell.target)) {
    return {};
  }
  for (const std::string_view item : std::span(items).subspan(3)) {
    const std::string label = text::fold_case(item);
    double confidence = 0;
    if (label != "s" && label != "p" && !parse_number(item, confidence)) return {};
    if (label == "p") link.sure = false;
  }
  return link;
}

std::optional<GoldLink> parse_item(std::string_view item, std::size_t sentence) {
  for (const char joiner : {'-', '?', 'p', 'P'}) {
    if (const auto cell = parse_index_pair(item, joiner)) {
      return GoldLink{sentence, *cell, joiner == '-'};
    }
  }
  return {};
}

/// Reads a whole gold file, whose first line with anything on it tells the layout.
class GoldParser {
 public:
  explicit GoldParser(io::LineReader& lines) : lines_(lines) {
    for (std::string_view line; lines.next(line);) {
      text::split_at_blanks(line, items_);
      if (items_.empty()) continue;
      if (!started_) line_per_link = parse_link_line(items_).has_value();
      const std::size_t before = links.size();
      line_per_link ? add_link() : add_sentence(line);
      started_ = true;
      const auto has_zero = [](const GoldLink& link) {
        return link.cell.source == 0 || link.cell.target == 0;
      };
      if (line_with_zero == 0 && std::any_of(links.begin() + before, links.end(), has_zero)) {
        line_with_zero = lines.line_number();
      }
    }
  }

  std::vector<GoldLink> links;
  std::size_t sentence_count = 0;
  bool line_per_link = false;
  std::size_t line_with_zero = 0;

 private:
  void add_link() {
    std::optional<GoldLink> link = parse_link_line(items_);
    if (!link || link->sentence == 0) {
      lines_.fail("expected 'sentence i j', then perhaps S or P, with sentences counted from 1");
    }
    sentence_count = std::max(sentence_count, link->sentence--);
    links.push_back(*link);
  }

  void add_sentence(std::string_view line) {
    sentence_count = lines_.line_number();  // So blank lines at the end are not sentences.
    // The links are the last column, after an id or the sentences.
    if (!started_) {
      has_columns_ = line.find('\t') != std::string_view::npos && !parse_item(items_.front(), 0);
    }
    if (has_columns_) text::split_at_blanks(line.substr(line.rfind('\t') + 1), items_);
    for (const std::string_view item : items_) {
      const std::optional<GoldLink> link = parse_item(item, lines_.line_number() - 1);
      if (!link) {
        lines_.fail(fmt::format(
            "found '{}' where a link was expected; write i-j if it is sure and i?j if possible",
            text::excerpt(item)));
      }
      links.push_back(*link);
    }
  }

  io::LineReader& lines_;
  Items items_;
  bool started_ = false;
  bool has_columns_ = false;
};

std::uint32_t base_of(const GoldParser& parsed, const GoldFile& file, const std::string& name) {
  if (!file.base && parsed.line_with_zero == 0) {
    throw Error(fmt::format(
        "{}: no position is ever 0, so the file may count from 1; say which with {} or {}", name,
        setting("gold_base", "1"), setting("gold_base", "0")));
  }
  if (parsed.line_per_link) return file.base.value_or(1);  // There, 0 is the null word.
  if (file.base == 1U && parsed.line_with_zero > 0) {
    throw io::BadLine(
        name, parsed.line_with_zero,
        "found position 0, so the file does not count from 1; pass " + setting("gold_base", "0"));
  }
  return file.base.value_or(0);
}

}  // namespace

Gold::Gold(const GoldFile& file) {
  io::LineReader lines(file.path, {.encoding = file.encoding});
  name_ = lines.name();
  const GoldParser parsed(lines);
  if (parsed.links.empty()) throw Error(fmt::format("{}: holds no links to compare with", name_));
  sentence_count_ = parsed.sentence_count;

  const std::uint32_t base = base_of(parsed, file, name_);
  for (const auto& [sentence, cell, sure] : parsed.links) {
    if (cell.source < base || cell.target < base) continue;
    links_.push_back({sentence, {cell.source - base, cell.target - base}, sure});
  }
  // A link that is both sure and possible is sure.
  std::ranges::sort(links_, {}, [](const GoldLink& link) {
    return std::tuple(link.sentence, link.cell, !link.sure);
  });
  const auto repeats = std::ranges::unique(
      links_, {}, [](const GoldLink& link) { return std::pair(link.sentence, link.cell); });
  links_.erase(repeats.begin(), repeats.end());
}

std::span<const GoldLink> Gold::operator[](std::size_t sentence) const {
  const auto range = std::ranges::equal_range(links_, sentence, {}, &GoldLink::sentence);
  return {range.begin(), range.end()};
}

void Gold::compare(std::size_t sentence, const Links& links, Accuracy& accuracy) const {
  const std::span<const GoldLink> gold = (*this)[sentence];
  ++accuracy.sentences;
  accuracy.proposed += links.size();
  accuracy.sure += std::ranges::count(gold, true, &GoldLink::sure);
  for (const Link& link : links) {
    const IndexPair cell{link.source, link.target};
    for (const GoldLink& match : std::ranges::equal_range(gold, cell, {}, &GoldLink::cell)) {
      ++accuracy.hits;
      if (match.sure) ++accuracy.sure_hits;
    }
  }
}

}  // namespace interlin::aligner
