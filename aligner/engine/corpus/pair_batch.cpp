#include "aligner/engine/corpus/pair_batch.hpp"

#include <bit>
#include <utility>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "interlin/io/packing.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::aligner {
namespace {

std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  return (std::rotl(hash, 29) ^ value) * golden_ratio;
}

}  // namespace

std::string PairBatch::pack() const {
  io::Packer packer;
  for (const Side side : both_sides) {
    sides[side].forms.save(packer);
    sides[side].words.save(packer);
    packer.write(sides[side].tokens, sides[side].starts);
  }
  packer.write(hashes);
  return std::move(packer.bytes);
}

void PairBatch::unpack(std::string_view bytes) {
  io::Unpacker unpacker(bytes);
  for (const Side side : both_sides) {
    sides[side].forms.load(unpacker);
    sides[side].words.load(unpacker);
    unpacker.read(sides[side].tokens, sides[side].starts);
  }
  unpacker.read(hashes);
}

void PairBatchBuilder::add(std::span<const std::string_view> source,
                           std::span<const std::string_view> target) {
  if (const std::size_t longest = std::max(source.size(), target.size());
      longest > max_sentence_tokens) {
    throw Error(fmt::format("a side has {} tokens, over the limit of {}; split it into sentences",
                            longest, max_sentence_tokens));
  }
  std::uint64_t hash = 0;
  add_sentence(Side::source, source, hash);
  add_sentence(Side::target, target, hash);
  batch_.hashes.push_back(hash);
}

PairBatch PairBatchBuilder::finish() {
  for (const Side side : both_sides) batch_.sides[side].forms = forms_[side].strings();
  forms_ = {};
  word_hashes_ = {};
  return std::exchange(batch_, {});
}

void PairBatchBuilder::add_sentence(Side side, std::span<const std::string_view> tokens,
                                    std::uint64_t& hash) {
  Sentences& sentences = batch_.sides[side];
  text::Vocabulary& forms = forms_[side];
  std::vector<std::uint64_t>& word_hashes = word_hashes_[side];
  for (const std::string_view token : tokens) {
    const FormId form = forms.add(token);
    if (form == word_hashes.size()) {
      const std::string word = settings_.word_of(token);
      sentences.words.push_back(word);
      word_hashes.push_back(text::hash_of(word));
    }
    sentences.tokens.push_back(form);
    hash = mix(hash, word_hashes[form]);
  }
  sentences.starts.push_back(sentences.tokens.size());
  hash = mix(hash, tokens.size());
}

}  // namespace interlin::aligner
