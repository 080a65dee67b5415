#include "interlin/execution/encoder_source.hpp"

#include "interlin/error.hpp"

namespace interlin {

std::shared_ptr<Encoder> open_encoder(const EncoderSource& source, const Execution& execution) {
  if (source.own || source.name.empty()) return source.own;
  if (!execution.host->load_encoder) {
    throw UsageError("the encoder " + source.name +
                     " needs the commands that pip installs; in Interlin's source, run: pip "
                     "install '.[encoder]'");
  }
  execution.progress->begin("loading the encoder", 0);
  return execution.host->load_encoder(source.name, execution.threads);
}

std::vector<TokenVectors> encode(Encoder& encoder,
                                 std::span<const std::vector<std::string>> sentences,
                                 std::size_t& width) {
  using std::to_string;
  if (sentences.empty()) return {};
  std::vector<TokenVectors> answers = encoder.encode(sentences);
  if (answers.size() != sentences.size()) {
    throw Error("the encoder gave " + to_string(answers.size()) + " results for " +
                to_string(sentences.size()) + " sentences");
  }
  for (std::size_t index = 0; index < answers.size(); ++index) {
    const TokenVectors& vectors = answers[index];
    const std::size_t tokens = sentences[index].size();
    if (vectors.values.empty()) continue;
    if (width == 0) width = vectors.width;
    if (vectors.width == width && vectors.values.size() == tokens * width) continue;
    throw Error("the encoder gave " + to_string(vectors.size()) + " vectors of " +
                to_string(vectors.width) + " numbers for " + to_string(tokens) +
                " tokens; it must give one for each, all of one length");
  }
  return answers;
}

}  // namespace interlin
