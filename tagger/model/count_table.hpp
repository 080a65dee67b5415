#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "interlin/io/model_file.hpp"
#include "tagger/model/labels.hpp"

namespace interlin::tagger {

/// Sparse counts by row and column.
class CountTable {
 public:
  struct Event {
    std::uint32_t row;
    std::uint32_t column;
    float count;
  };

  /// The columns of a row that were counted, in rising order, and their counts.
  struct Row {
    std::span<const std::uint32_t> columns;
    std::span<const float> counts;

    std::size_t size() const { return columns.size(); }
    bool empty() const { return columns.empty(); }
    float total() const;
    /// The columns as labels, weighted by their counts.
    std::vector<Candidate> candidates() const;
    float count(std::uint32_t column) const;

    /// The columns from `first` up to, not including, `last`.
    Row slice(std::uint32_t first, std::uint32_t last) const;
  };

  CountTable() = default;
  explicit CountTable(std::span<const Event> events);

  /// Rows beyond the last counted are empty.
  Row operator[](std::size_t row) const {
    if (row >= starts_.size() - 1) {
      return {};
    }
    const std::size_t size = starts_[row + 1] - starts_[row];
    return {.columns = std::span(columns_).subspan(starts_[row], size),
            .counts = std::span(counts_).subspan(starts_[row], size)};
  }

  void save(io::ModelWriter& writer) const;
  /// Refuses a table with a column that `is_valid` does not accept.
  static CountTable load(io::ModelReader& reader,
                         const std::function<bool(std::uint32_t)>& is_valid);

 private:
  std::vector<std::uint32_t> starts_{0};
  std::vector<std::uint32_t> columns_;
  std::vector<float> counts_;
};

}  // namespace interlin::tagger
