#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace interlin {

/// A sequence of short lists, stored end to end.
template <class Item>
class Rows {
 public:
  void clear() {
    items_.clear();
    starts_.resize(1);
  }

  /// Adds to the row being built, which `close_row` completes.
  void add(const Item& item) { items_.push_back(item); }
  void close_row() { starts_.push_back(static_cast<std::uint32_t>(items_.size())); }

  void add_row(std::span<const Item> row) {
    items_.insert(items_.end(), row.begin(), row.end());
    close_row();
  }

  std::size_t size() const { return starts_.size() - 1; }

  std::span<const Item> operator[](std::size_t row) const {
    return {items_.data() + starts_[row], starts_[row + 1] - starts_[row]};
  }
  std::span<Item> operator[](std::size_t row) {
    return {items_.data() + starts_[row], starts_[row + 1] - starts_[row]};
  }

  /// Where `row` begins in `items`.
  std::size_t start(std::size_t row) const { return starts_[row]; }
  std::span<const Item> items() const { return items_; }

 private:
  std::vector<Item> items_;
  std::vector<std::uint32_t> starts_{0};
};

}  // namespace interlin
