#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace interlin {

/// The processes that share one job; this base class is a process on its own. Every rank must make
/// the same calls in the same order.
class Cluster {
 public:
  virtual ~Cluster() = default;

  virtual std::size_t rank() const { return 0; }
  virtual std::size_t size() const { return 1; }

  /// Replaces each value with its sum over the ranks.
  virtual void sum(std::span<std::int64_t> /*values*/) {}
  virtual void sum(std::span<double> /*values*/) {}
  /// Replaces every rank's `bytes` with those of rank `sender`.
  virtual void broadcast(std::size_t /*sender*/, std::string& /*bytes*/) {}

  /// Whether this rank writes the results.
  bool leads() const { return rank() == 0; }
  /// Chunks of work are dealt round the ranks like cards.
  bool owns(std::size_t chunk) const { return chunk % size() == rank(); }

  static Cluster& alone() {
    static Cluster instance;
    return instance;
  }
};

}  // namespace interlin
