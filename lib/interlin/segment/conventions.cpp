#include "interlin/segment/conventions.hpp"

#include <cstdint>

namespace interlin::segment {

void Conventions::save(io::ModelWriter& writer) const {
  known.save(writer);
  writer.write(static_cast<std::uint8_t>(joins_across_spaces));
  token_weights.save(writer);
  sentence_weights.save(writer);
  expansions.save(writer);
  expansion_weights.save(writer);
}

Conventions Conventions::load(io::ModelReader& reader) {
  Conventions conventions;
  conventions.known = TokenList::load(reader);
  std::uint8_t joins_across_spaces = 0;
  reader.read(joins_across_spaces);
  conventions.joins_across_spaces = joins_across_spaces != 0;
  conventions.token_weights = learn::Weights::load(reader, learn::Outcomes(boundary_answers));
  conventions.sentence_weights = learn::Weights::load(reader, learn::Outcomes(boundary_answers));
  conventions.expansions = Expansions::load(reader);
  conventions.expansion_weights =
      learn::Weights::load(reader, learn::Outcomes(conventions.expansions.labels()));
  return conventions;
}

}  // namespace interlin::segment
