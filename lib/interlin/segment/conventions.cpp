#include "interlin/segment/conventions.hpp"

#include <cstdint>

namespace interlin::segment {

namespace {

/// The file has a place for it, and nothing depends on it.
constexpr std::uint8_t reserved_flag = 1;

}  // namespace

void Conventions::save(io::ModelWriter& writer) const {
  known.save(writer);
  writer.write(static_cast<std::uint8_t>(joins_across_spaces), reserved_flag);
  token_weights.save_packed(writer);
  sentence_weights.save_packed(writer);
  expansions.save(writer);
  expansion_weights.save_packed(writer);
}

Conventions Conventions::load(io::ModelReader& reader, bool is_first_layout) {
  const auto load_weights =
      is_first_layout ? classifier::Weights::load : classifier::Weights::load_packed;
  const auto load_flag = [&] {
    std::uint8_t flag = 0;
    reader.read(flag);
    return flag != 0;
  };
  Conventions conventions;
  conventions.known = TokenList::load(reader);
  conventions.joins_across_spaces = load_flag();
  if (!is_first_layout) load_flag();  // The reserved one.
  conventions.token_weights = load_weights(reader, classifier::Outcomes(boundary_answers));
  conventions.sentence_weights = load_weights(reader, classifier::Outcomes(boundary_answers));
  conventions.expansions = Expansions::load(reader);
  conventions.expansion_weights =
      load_weights(reader, classifier::Outcomes(conventions.expansions.labels()));
  return conventions;
}

}  // namespace interlin::segment
