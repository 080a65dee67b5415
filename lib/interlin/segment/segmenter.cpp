#include "interlin/segment/segmenter.hpp"

#include <algorithm>

#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

/// `text` with one space for each run of white space.
std::string single_spaced(std::string_view text) {
  std::string result;
  for (std::size_t offset = 0; offset < text.size();) {
    const std::size_t begin = offset;
    if (!text::is_space(text::next_character(text, offset))) {
      result += text.substr(begin, offset - begin);
    } else if (!result.ends_with(' ')) {
      result += ' ';
    }
  }
  return result;
}

}  // namespace

void Segmenter::segment(std::string_view paragraph, std::size_t offset, bool is_one_sentence,
                        std::vector<Sentence>& sentences) {
  paragraph_ = paragraph;
  std::ranges::replace_if(paragraph_, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
  byte_ = 0;
  character_ = offset;
  atomiser_.split(paragraph_, conventions_->known, atoms_);
  find_tokens();

  for (std::size_t first = 0, next = 1; first < tokens_.size(); ++next) {
    const bool must_end = next == tokens_.size() || next - first == most_sentence_tokens;
    if (!must_end && (is_one_sentence || !ends_sentence(first, next))) continue;
    Sentence& sentence = sentences.emplace_back();
    sentence.text =
        paragraph.substr(tokens_[first].begin, tokens_[next - 1].end - tokens_[first].begin);
    sentence.words.reserve(next - first);
    for (; first < next; ++first) add_token(first, sentence);
  }
}

void Segmenter::find_tokens() {
  const auto ends_token = [&](std::size_t first, std::size_t next) {
    if (next == atoms_.size()) return true;
    if (atoms_[next].after_space && !conventions_->joins_across_spaces) return true;
    pose_token_boundary(atoms_, first, next, conventions_->known, choice_);
    return decide(conventions_->token_weights, choice_) == boundary;
  };
  tokens_.clear();
  for (std::size_t first = 0, next = 1; first < atoms_.size(); ++next) {
    if (!ends_token(first, next)) continue;
    tokens_.push_back(
        join(std::span(atoms_).subspan(first, next - first), paragraph_, conventions_->known));
    first = next;
  }
}

bool Segmenter::ends_sentence(std::size_t first, std::size_t next) {
  pose_sentence_boundary(tokens_, first, next, choice_);
  return decide(conventions_->sentence_weights, choice_) == boundary;
}

void Segmenter::add_token(std::size_t index, Sentence& sentence) {
  const Piece& piece = tokens_[index];
  const auto written = std::string_view(paragraph_).substr(piece.begin, piece.end - piece.begin);
  const bool has_space = piece.key.find(' ') != std::string::npos;
  Word token{.form = has_space ? single_spaced(written) : std::string(written),
             .start = character_at(piece.begin),
             .end = character_at(piece.end),
             .space_after = piece_at(tokens_, index + 1).after_space};

  conventions_->expansions.pose(tokens_, index, conventions_->known, choice_);
  const learn::Label label = decide(conventions_->expansion_weights, choice_);
  if (label == Expansions::none) {
    sentence.words.push_back(std::move(token));
  } else {
    add_words(conventions_->expansions[label], token, sentence);
  }
}

/// Words that spell their token each get their own place in it; others all get the token's.
void Segmenter::add_words(const Expansion& expansion, const Word& token, Sentence& sentence) {
  const std::vector<std::string> forms = expansion.apply(text::normalise(token.form));
  if (forms.size() < 2) {
    sentence.words.push_back(token);
    return;
  }
  std::string spelled;
  for (const std::string& form : forms) spelled += form;
  const bool spell_token =
      spelled == token.form && text::count_characters(spelled) == token.end - token.start;
  if (!spell_token || expansion.result == Expansion::Result::multiword) {
    sentence.multiwords.push_back({token.form, sentence.words.size(), forms.size()});
  }
  std::size_t start = token.start;
  for (const std::string& form : forms) {
    const std::size_t end = spell_token ? start + text::count_characters(form) : token.end;
    sentence.words.push_back({.form = form, .start = start, .end = end, .space_after = false});
    if (spell_token) start = end;
  }
  sentence.words.back().space_after = token.space_after;
}

std::size_t Segmenter::character_at(std::size_t byte) {
  character_ += text::count_characters(std::string_view(paragraph_).substr(byte_, byte - byte_));
  byte_ = byte;
  return character_;
}

}  // namespace interlin::segment
