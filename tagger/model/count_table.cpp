#include "tagger/model/count_table.hpp"

#include <algorithm>
#include <numeric>

#include "interlin/containers/grouping.hpp"

namespace interlin::tagger {
namespace {

constexpr float least_count = 1e-6F;
constexpr float greatest_count = 1e12F;

/// A stable counting sort by a small key.
template <class Key>
std::vector<CountTable::Event> sorted_by(std::span<const CountTable::Event> events, Key key) {
  std::size_t keys = 0;
  for (const auto& event : events) keys = std::max(keys, key(event) + std::size_t{1});
  Grouping<CountTable::Event> sorted;
  sorted.build(keys, [&](auto put) {
    for (const auto& event : events) put(key(event), event);
  });
  return std::move(sorted.values);
}

}  // namespace

float CountTable::Row::total() const { return std::accumulate(counts.begin(), counts.end(), 0.0F); }

std::vector<Candidate> CountTable::Row::candidates() const {
  std::vector<Candidate> result(size());
  for (std::size_t index = 0; index < size(); ++index) {
    result[index] = {columns[index], counts[index]};
  }
  return result;
}

float CountTable::Row::count(std::uint32_t column) const {
  const auto found = std::ranges::lower_bound(columns, column);
  return found != columns.end() && *found == column ? counts[found - columns.begin()] : 0;
}

CountTable::Row CountTable::Row::slice(std::uint32_t first, std::uint32_t last) const {
  const std::size_t begin = std::ranges::lower_bound(columns, first) - columns.begin();
  const std::size_t end = std::ranges::lower_bound(columns, last) - columns.begin();
  return {columns.subspan(begin, end - begin), counts.subspan(begin, end - begin)};
}

CountTable::CountTable(std::span<const Event> events) {
  constexpr std::uint32_t half = 1U << 16;
  auto sorted = sorted_by(events, [](const Event& event) { return event.column % half; });
  sorted = sorted_by(sorted, [](const Event& event) { return event.column / half; });
  sorted = sorted_by(sorted, [](const Event& event) { return event.row; });
  for (auto run = sorted.begin(); run != sorted.end();) {
    const Event first = *run;
    double count = 0;
    for (; run != sorted.end() && run->row == first.row && run->column == first.column; ++run) {
      count += run->count;
    }
    if (count < least_count) continue;
    starts_.resize(first.row + std::size_t{2}, starts_.back());
    columns_.push_back(first.column);
    counts_.push_back(count);
    ++starts_.back();
  }
}

void CountTable::save(io::ModelWriter& writer) const { writer.write(starts_, columns_, counts_); }

CountTable CountTable::load(io::ModelReader& reader,
                            const std::function<bool(std::uint32_t)>& is_valid) {
  CountTable table;
  auto& [starts, columns, counts] = table;
  reader.read(starts, columns, counts);
  reader.require(!starts.empty() && std::ranges::is_sorted(starts) &&
                     starts.back() == columns.size() && counts.size() == columns.size(),
                 "a table of counts is out of shape");
  for (std::size_t row = 0; row + 1 < starts.size(); ++row) {
    const auto seen = table[row].columns;
    reader.require(std::ranges::adjacent_find(seen, std::greater_equal{}) == seen.end(),
                   "a table of counts is out of order");
  }
  reader.require(std::ranges::all_of(columns, is_valid), "a count names no tag");
  reader.require(
      std::ranges::all_of(
          counts, [](float count) { return count >= least_count && count <= greatest_count; }),
      "a count is out of range");
  return table;
}

}  // namespace interlin::tagger
