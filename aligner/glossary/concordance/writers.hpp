#pragma once

#include <optional>

#include "aligner/glossary/concordance/occurrences.hpp"
#include "interlin/io/tables/table_writer.hpp"

namespace interlin::aligner {

void write_renderings(const Concordance& concordance, UsageFormat format, const io::Sink& sink);

class DepartureWriter {
 public:
  DepartureWriter(UsageFormat format, io::Sink sink);

  void write(const Departure& departure);
  void finish();

 private:
  UsageFormat format_;
  io::Sink sink_;
  /// None for `text`.
  std::optional<io::TableWriter> table_;
};

}  // namespace interlin::aligner
