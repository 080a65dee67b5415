#include "aligner/corpus/pair_batch.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

#include "interlin/error.hpp"

namespace interlin::aligner {
namespace {

struct Packer {
  template <class... Arrays>
  void write(const Arrays&... arrays) {
    (write_array(std::as_bytes(std::span(arrays))), ...);
  }
  void write_array(std::span<const std::byte> array) {
    const std::size_t size = array.size();
    bytes.append(reinterpret_cast<const char*>(&size), sizeof size);
    bytes.append(reinterpret_cast<const char*>(array.data()), size);
  }
  std::string bytes;
};

struct Unpacker {
  template <class... Arrays>
  void read(Arrays&... arrays) {
    (read_array(arrays), ...);
  }
  template <class Array>
  void read_array(Array& array) {
    std::size_t size = 0;
    take(&size, sizeof size);
    array.resize(size / sizeof(array[0]));
    take(array.data(), size);
  }
  void take(void* destination, std::size_t size) {
    bytes.remove_prefix(bytes.copy(static_cast<char*>(destination), size));
  }
  static void require(bool condition, std::string_view what) {
    if (!condition) throw Error(fmt::format("a temporary file is damaged: {}", what));
  }
  std::string_view bytes;
};

std::uint64_t mix(std::uint64_t hash, std::uint64_t value) {
  constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;
  return (std::rotl(hash, 29) ^ value) * golden_ratio;
}

}  // namespace

std::string PairBatch::pack() const {
  Packer packer;
  for (const Side side : both_sides) {
    sides[side].forms.save(packer);
    sides[side].words.save(packer);
    packer.write(sides[side].tokens, sides[side].starts);
  }
  packer.write(hashes);
  return std::move(packer.bytes);
}

void PairBatch::unpack(std::string_view bytes) {
  Unpacker unpacker{bytes};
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

void PairBatchBuilder::add(const PairBatch& batch, std::size_t pair) {
  BySide<std::vector<std::string_view>> tokens;
  for (const Side side : both_sides) {
    const Sentences& sentences = batch.sides[side];
    for (const FormId form : sentences[pair]) tokens[side].push_back(sentences.forms[form]);
  }
  add(tokens.source, tokens.target);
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
      word_hashes.push_back(std::hash<std::string>{}(word));
    }
    sentences.tokens.push_back(form);
    hash = mix(hash, word_hashes[form]);
  }
  sentences.starts.push_back(sentences.tokens.size());
  hash = mix(hash, tokens.size());
}

}  // namespace interlin::aligner
