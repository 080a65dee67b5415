#include "interlin/segment/segmenter.hpp"

#include <algorithm>

#include "interlin/segment/sentence_rules.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

/// In the steps of `TokenHabits::opening`.
constexpr int seldom_opens = 1;
constexpr int often_opens = 3;
/// Ends are so rare at bare gaps that most would be missed. This is added to their log-odds.
constexpr float bare_gap_lean = 0.5F;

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

/// Whether the capital of the token at `index` is one of a run, as in a title, and so says nothing.
bool is_in_title_case(std::span<const Piece> tokens, std::size_t index) {
  int usually_small = 0;
  for (const std::size_t near : {index - 2, index - 1, index, index + 1}) {
    const Piece& token = piece_at(tokens, near);
    if (token.shape.kind != WordKind::capitalised) return false;
    usually_small += token.habits.lower;
  }
  return usually_small >= 2;
}

/// Most gaps lie between two words in small letters, of which the second hardly ever opens a
/// sentence. They are not worth asking the classifier about.
bool is_mid_sentence(const Piece& left, const Piece& right) {
  return left.shape.kind == WordKind::lower && right.shape.kind == WordKind::lower &&
         text::has_case(text::first_character(right.key)) && right.habits.opening == seldom_opens;
}

bool is_only_item_mark(std::span<const Piece> tokens) {
  if (tokens.size() > 3) return false;
  std::string mark;
  for (const Piece& token : tokens) mark += token.key;
  return is_item_mark(mark);
}

/// Whether a line that starts a sentence is one by itself. Wrapping leaves no line so short.
bool is_heading(std::string_view line, std::string_view following) {
  const char32_t last = text::last_character(line);
  const char32_t next = text::first_character(following);
  if (!text::is_word_character(last)) return false;
  if (text::is_lower_case(next) || text::is_lower_case(text::first_character(line))) return false;
  following = following.substr(0, following.find('\n'));
  const std::size_t width = text::display_width(line);
  const std::size_t room = text::display_width(following);
  // A long word, such as an address, may not have fitted on the line.
  const std::string_view word =
      text::is_unspaced(next) ? "" : following.substr(0, following.find(' '));
  return 2 * width <= room && width + text::display_width(word) < room;
}

}  // namespace

void Segmenter::segment(const Passage& passage, std::vector<Sentence>& sentences) {
  join_lines(passage.text);
  byte_ = 0;
  character_ = passage.offset;
  atomiser_.split(paragraph_, conventions_->known, atoms_);
  apply_sentence_rules(paragraph_, atoms_);
  for (const std::size_t start : after_headings_) {
    const auto atom = std::ranges::lower_bound(atoms_, start, {}, &Piece::begin);
    if (atom != atoms_.end()) atom->ruled_break = true;
  }
  find_tokens();

  for (std::size_t first = 0, next = 1; first < tokens_.size(); ++next) {
    const bool must_end = next == tokens_.size() || next - first == most_sentence_tokens;
    if (!must_end && (passage.is_one_sentence || !ends_sentence(first, next))) continue;
    Sentence& sentence = sentences.emplace_back();
    const std::size_t start = origin_of(tokens_[first].begin);
    sentence.text = original_.substr(start, origin_of(tokens_[next - 1].end - 1) + 1 - start);
    sentence.starts_paragraph = first == 0 && passage.starts_paragraph;
    sentence.words.reserve(next - first);
    for (; first < next; ++first) add_token(first, sentence);
    if (next == tokens_.size()) sentence.words.back().space_after = !passage.touches_next;
  }
}

void Segmenter::join_lines(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  original_ = text;
  paragraph_.clear();
  joins_.clear();
  after_headings_.clear();
  bool starts_sentence = true;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t line_end = std::min(text.find('\n', start), text.size());
    const std::size_t next = std::min(text.find_first_not_of(blanks, line_end), text.size());
    const std::string_view line = text.substr(start, line_end - start);
    const std::string_view words = line.substr(0, line.find_last_not_of(blanks) + 1);
    if (next == text.size() || text::needs_space(words, text.substr(next))) {
      paragraph_.append(line).append(next - line_end, ' ');
    } else {
      joins_.emplace_back(paragraph_.append(words).size(), next);
    }
    const bool heads = starts_sentence && is_heading(words, text.substr(next));
    if (heads) after_headings_.push_back(paragraph_.size());
    starts_sentence = heads || text::ends_sentence(text::last_character(words));
    start = next;
  }
  std::ranges::replace(paragraph_, '\r', ' ');
}

std::size_t Segmenter::origin_of(std::size_t byte) const {
  const auto next = std::ranges::upper_bound(joins_, std::pair(byte, SIZE_MAX));
  return next == joins_.begin() ? byte : byte - std::prev(next)->first + std::prev(next)->second;
}

void Segmenter::find_tokens() {
  const auto ends_token = [&](std::size_t first, std::size_t next) {
    if (next == atoms_.size() || atoms_[next].ruled_break == true) return true;
    if (atoms_[next].in_note != atoms_[next - 1].in_note) return true;
    if (atoms_[next].continues_token) return false;
    if (atoms_[next - 1].in_address && !atoms_[next].in_address &&
        text::is_quotation_mark(text::first_character(atoms_[next].key)))
      return true;
    if (atoms_[next].after_space && !conventions_->joins_across_spaces) return true;
    pose_token_boundary(atoms_, first, next, conventions_->known, choice_);
    return decide(conventions_->token_weights, choice_) == boundary;
  };
  starts_token_.assign(atoms_.size() + 1, true);
  for (std::size_t first = 0, next = 1; first < atoms_.size(); ++next) {
    starts_token_[next] = ends_token(first, next);
    if (starts_token_[next]) first = next;
  }
  listed_.mend(atoms_, starts_token_);
  tokens_.clear();
  for (std::size_t first = 0, next = 1; first < atoms_.size(); ++next) {
    if (!starts_token_[next]) continue;
    tokens_.push_back(
        join(std::span(atoms_).subspan(first, next - first), paragraph_, conventions_->known));
    first = next;
  }
}

bool Segmenter::ends_sentence(std::size_t first, std::size_t next) {
  const Piece& token = tokens_[next];
  if (token.in_note) return false;
  if (token.ruled_break) {
    // The treebank may know that this word has its capital only to open a sentence. Two
    // tokens, such as a section's number and its stop, are too few to be the sentence before.
    const bool may_open = next - first > 2 && token.shape.kind == WordKind::capitalised &&
                          token.key.size() > 1 && token.habits.lower != 0 &&
                          token.habits.opening >= often_opens;
    if (*token.ruled_break || !may_open) return *token.ruled_break;
  }
  if (is_mid_sentence(tokens_[next - 1], token)) return false;
  if (is_in_title_case(tokens_, next) ||
      is_only_item_mark(std::span(tokens_).subspan(first, next - first)))
    return false;
  pose_sentence_boundary(tokens_, first, next, choice_);
  if (is_bare_gap(token)) choice_.candidates[boundary].weight += bare_gap_lean;
  return decide(conventions_->sentence_weights, choice_) == boundary;
}

void Segmenter::add_token(std::size_t index, Sentence& sentence) {
  const Piece& piece = tokens_[index];
  const auto written = std::string_view(paragraph_).substr(piece.begin, piece.end - piece.begin);
  const bool has_space = piece.key.find(' ') != std::string::npos;
  Word token{.form = has_space ? single_spaced(written) : std::string(written),
             .start = character_at(origin_of(piece.begin)),
             .end = character_at(origin_of(piece.end - 1) + 1),
             .space_after = piece_at(tokens_, index + 1).after_space};

  classifier::Label label = Expansions::none;
  if (piece.habits.is_whole == 0) {
    conventions_->expansions.pose(tokens_, index, conventions_->known, choice_);
    label = decide(conventions_->expansion_weights, choice_);
  }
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

std::size_t Segmenter::character_at(std::size_t origin) {
  character_ += text::count_characters(original_.substr(byte_, origin - byte_));
  byte_ = origin;
  return character_;
}

}  // namespace interlin::segment
