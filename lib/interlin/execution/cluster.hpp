#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "interlin/error.hpp"
#include "interlin/execution/resources.hpp"

namespace interlin {

/// The processes that share one job; this base class is a process on its own. Every rank must make
/// the same calls in the same order.
class Cluster {
 public:
  virtual ~Cluster() = default;

  virtual std::size_t rank() const { return 0; }
  virtual std::size_t size() const { return 1; }
  /// The bytes of memory that every rank can count on.
  virtual std::size_t memory() const { return available_memory(); }

  /// Replaces each value with its sum over the ranks.
  virtual void sum(std::span<std::int64_t> /*values*/) {}
  virtual void sum(std::span<double> /*values*/) {}
  /// Replaces every rank's `bytes` with those of rank `sender`.
  virtual void broadcast(std::size_t /*sender*/, std::string& /*bytes*/) {}

  /// Whether this rank writes the results.
  bool leads() const { return rank() == 0; }
  /// Chunks of work are dealt round the ranks like cards.
  std::size_t owner(std::size_t chunk) const { return chunk % size(); }
  bool owns(std::size_t chunk) const { return owner(chunk) == rank(); }

  /// Gives every rank's bytes to `receive`, rank by rank, this one's included.
  template <class Receive>
  void gather(const std::string& own, Receive receive) {
    for (std::size_t sender = 0; sender < size(); ++sender) {
      std::string bytes = sender == rank() ? own : "";
      broadcast(sender, bytes);
      receive(std::string_view(bytes));
    }
  }

  /// Throws Error unless all ranks have the same value for `what`.
  void require_same(std::uint64_t value, const std::string& what) {
    std::string leaders = std::to_string(value);
    broadcast(0, leaders);
    if (leaders == std::to_string(value)) return;
    throw Error("the ranks differ in " + what + "; give them all the same files and options");
  }

  static Cluster& alone() {
    static Cluster instance;
    return instance;
  }
};

}  // namespace interlin
