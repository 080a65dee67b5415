#include "tagger/encoding/encoder_model.hpp"

#include <numeric>
#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"

namespace interlin::tagger {
namespace {

/// One encoder's vectors differ a little between processors and widths of numbers.
constexpr float least_landmark_cosine = 0.995F;

}  // namespace

std::vector<float> vector_alone(Encoder& encoder, const std::string& word) {
  std::size_t width = 0;
  std::vector<float> vector;
  encode(encoder, std::vector<std::vector<std::string>>{{word}}, width)[0].append_unit(0, vector);
  return vector;
}

std::shared_ptr<Encoder> EncoderModel::open(EncoderSource source,
                                            const Execution& execution) const {
  if (source.empty()) source.name = name;
  if (source.empty()) {
    throw UsageError(
        fmt::format("the model was trained with an encoder that has no name; give it "
                    "as {}",
                    setting("encoder")));
  }
  std::shared_ptr<Encoder> encoder = open_encoder(source, execution);
  const std::vector<float> vector = vector_alone(*encoder, landmark);
  if (vector.size() == landmark_vector.size() &&
      std::inner_product(vector.begin(), vector.end(), landmark_vector.begin(), 0.0F) >=
          least_landmark_cosine) {
    return encoder;
  }
  throw Error(fmt::format("the model was trained with another encoder{}; give that one as {}",
                          name.empty() ? "" : ", then called " + name, setting("encoder")));
}

void EncoderModel::save(io::ModelWriter& writer) const {
  writer.write(name, landmark, landmark_vector, say);
  probe.save(writer);
}

EncoderModel EncoderModel::load(io::ModelReader& reader, const TagList& tags,
                                const Bundles& bundles) {
  std::string name;
  std::string landmark;
  std::vector<float> vector;
  float say = 0;
  reader.read(name, landmark, vector, say);
  reader.require(fits_a_column(landmark) && !vector.empty() && say >= 0 && say <= 1,
                 "what is known of the encoder is out of shape");
  auto probe = classifier::Probe::load(reader, vector.size(), tags.size() + bundles.part_count());
  return {std::move(name), std::move(landmark), std::move(vector), std::move(probe), say};
}

}  // namespace interlin::tagger
