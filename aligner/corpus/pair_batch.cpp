#include "aligner/corpus/pair_batch.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/io/packing.hpp"

namespace interlin::aligner {

PairBatch PairBatch::select(std::span<const std::uint32_t> pairs) const {
  constexpr FormId unused = UINT32_MAX;
  PairBatch selection;
  for (const std::uint32_t pair : pairs) selection.hashes.push_back(hashes[pair]);
  for (const Side side : both_sides) {
    const Sentences& all = sides[side];
    Sentences& chosen = selection.sides[side];
    std::vector<FormId> new_ids(all.forms.size(), unused);
    for (const std::uint32_t pair : pairs) {
      for (const FormId form : all[pair]) {
        if (new_ids[form] == unused) {
          new_ids[form] = chosen.forms.size();
          chosen.forms.push_back(all.forms[form]);
          chosen.words.push_back(all.words[form]);
        }
        chosen.tokens.push_back(new_ids[form]);
      }
      chosen.starts.push_back(chosen.tokens.size());
    }
  }
  return selection;
}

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
  add_sentence(Side::source, source);
  add_sentence(Side::target, target);
  const std::size_t pair = batch_.size();
  batch_.hashes.push_back(hasher_.hash({batch_.sides.source[pair], batch_.sides.target[pair]}));
}

PairBatch PairBatchBuilder::finish() {
  for (const Side side : both_sides) batch_.sides[side].forms = forms_[side].strings();
  forms_ = {};
  hasher_ = {};
  return std::exchange(batch_, {});
}

void PairBatchBuilder::add_sentence(Side side, std::span<const std::string_view> tokens) {
  Sentences& sentences = batch_.sides[side];
  for (const std::string_view token : tokens) {
    const FormId form = forms_[side].add(token);
    if (form == sentences.words.size()) {
      const std::string word = settings_.word_of(token);
      sentences.words.push_back(word);
      hasher_.add_form(side, word);
    }
    sentences.tokens.push_back(form);
  }
  sentences.starts.push_back(sentences.tokens.size());
}

}  // namespace interlin::aligner
