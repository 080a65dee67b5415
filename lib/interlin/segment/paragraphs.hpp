#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/segment/sentence.hpp"

namespace interlin::segment {

/// A treebank's sentences put back together as running text.
struct Paragraph {
  struct Token {
    /// Bytes of `text`.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool starts_sentence = false;
    std::span<const Word> words;
  };

  std::span<const Sentence> sentences;
  std::string text = {};
  std::vector<Token> tokens = {};
};

/// The paragraphs of a treebank, which they refer to. Long ones are divided.
std::vector<Paragraph> paragraphs_of(std::span<const Sentence> sentences);

/// Whether no space is written between two sentences, as in Chinese. Thai has one there, though
/// none between its words.
bool sentences_touch(std::string_view left, std::string_view right);

}  // namespace interlin::segment
