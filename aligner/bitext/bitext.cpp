#include "interlin/aligner/bitext.hpp"

#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "interlin/error.hpp"

namespace interlin::aligner {

Bitext::Bitext(std::vector<std::string> paths, std::shared_ptr<const std::vector<TextPair>> pairs,
               BitextOptions options)
    : paths_(std::move(paths)), pairs_(std::move(pairs)), options_(std::move(options)) {
  const std::string tokenize = setting("tokenize", switched_on);
  if (options_.tokenize && options_.keep_tokens) {
    throw UsageError(fmt::format("{} cannot be used with {}; leave one out",
                                 setting("keep_tokens", switched_on), tokenize));
  }
  if (options_.tokenize && format() == BitextFormat::conllu) {
    throw UsageError("CoNLL-U is already cut into words; leave out " + tokenize);
  }
}

Bitext::Bitext(const std::string& path, BitextOptions options)
    : Bitext({path}, nullptr, std::move(options)) {}

Bitext Bitext::of_files(std::vector<std::string> paths, BitextOptions options) {
  return {std::move(paths), nullptr, std::move(options)};
}

Bitext Bitext::of_pairs(std::vector<TextPair> pairs, BitextOptions options) {
  return {{}, std::make_shared<std::vector<TextPair>>(std::move(pairs)), std::move(options)};
}

BitextFormat Bitext::format() const {
  return pairs_ ? BitextFormat::text : format_of({paths_, options_});
}

}  // namespace interlin::aligner
