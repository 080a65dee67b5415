#include "interlin/segment/expansions.hpp"

#include "interlin/io/model_file.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

using Side = Expansion::Side;

/// The log-odds against an expansion, which evidence has to overcome.
constexpr float expansion_prior = 1;
/// In characters. A longer stretch of a token is never rewritten.
constexpr std::size_t longest_rewriting = 64;

/// `text` without `count` bytes at one side, and those bytes.
std::pair<std::string_view, std::string_view> stem_and_affix(std::string_view text, Side side,
                                                             std::size_t count) {
  if (side == Side::start) return {text.substr(count), text.substr(0, count)};
  return {text.substr(0, text.size() - count), text.substr(text.size() - count)};
}

std::string_view characters_at(std::string_view text, Side side, std::size_t count) {
  return side == Side::start ? text::first_characters(text, count)
                             : text::last_characters(text, count);
}

/// `original` with tabs where `model`, which spells it in another case, has them.
std::string cut_like(std::string_view original, std::string_view model) {
  std::string cut;
  for (const char32_t character : text::characters_of(model)) {
    const std::string_view next = character == '\t' ? "\t" : text::first_characters(original, 1);
    cut += next;
    if (character != '\t') original.remove_prefix(next.size());
  }
  return cut += original;
}

}  // namespace

Expansion Expansion::between(std::string_view key, std::string_view words, Side side,
                             Result result) {
  const Side kept = side == Side::start ? Side::end : Side::start;
  for (;;) {
    const std::string_view shared = characters_at(key, kept, 1);
    if (shared.empty() || shared != characters_at(words, kept, 1)) break;
    key = stem_and_affix(key, kept, shared.size()).first;
    words = stem_and_affix(words, kept, shared.size()).first;
  }
  return {side, result, std::string(key), std::string(words)};
}

bool Expansion::is_cut() const {
  std::string letters = to;
  std::erase(letters, '\t');
  return letters == from;
}

std::vector<std::string> Expansion::apply(std::string_view token) const {
  const auto [stem, affix] =
      stem_and_affix(token, side, characters_at(token, side, text::count_characters(from)).size());
  std::string rewritten = is_cut() ? cut_like(affix, to) : to;
  const bool starts_token = side == Side::start || stem.empty();
  if (starts_token && shape_of(token).kind == WordKind::capitalised && !is_cut()) {
    rewritten = text::capitalise(rewritten);
  }
  rewritten.insert(side == Side::start ? rewritten.size() : 0, stem);

  std::vector<std::string> words;
  for (std::string_view word : text::split(rewritten, '\t')) {
    // A vowel point stays with its letter, though the treebank that showed the cut has none.
    while (!words.empty() && text::extends_cluster(text::first_character(word))) {
      const std::string_view mark = text::first_characters(word, 1);
      words.back() += mark;
      word.remove_prefix(mark.size());
    }
    if (!text::trim(word).empty()) words.emplace_back(text::trim(word));
  }
  return words;
}

std::string Expansion::name() const {
  return std::string{static_cast<char>(side), static_cast<char>(result)} + from + '\n' + to;
}

classifier::Label Expansions::add(const Expansion& expansion) {
  const classifier::Label label = 1 + names_.add(expansion.name());
  if (label < labels()) return label;
  expansions_.push_back(expansion);
  if (text::count_characters(expansion.from) > longest_rewriting) return label;
  text::WordId pattern = 0;
  for (std::size_t size = 0; size <= expansion.from.size(); ++size) {
    const auto [stem, affix] = stem_and_affix(expansion.from, expansion.side, size);
    pattern = patterns_.add(static_cast<char>(expansion.side) + std::string(affix));
  }
  by_pattern_.resize(patterns_.size());
  by_pattern_[pattern].push_back(label);
  return label;
}

void Expansions::pose(std::span<const Piece> tokens, std::size_t index, const TokenList& known,
                      classifier::Choice& choice) const {
  const Piece& token = tokens[index];
  choice.candidates = {{none, 0}};
  choice.features.clear();
  if (expansions_.empty() || token.in_address) return;
  add_matches(token.key, Side::end, known, choice);
  add_matches(token.key, Side::start, known, choice);
  if (choice.candidates.size() == 1) return;

  const Piece& previous = piece_at(tokens, index - 1);
  const Piece& next = piece_at(tokens, index + 1);
  const auto suffix = [&](std::size_t size) {
    return feature_of(text::last_characters(token.key, size));
  };
  choice.features.insert(choice.features.end(),
                         {
                             conjoin("tag"_f, token.habits.category),
                             conjoin("token"_f, token.word),
                             conjoin("token as written"_f, token.word, token.shape.kind),
                             conjoin("pattern"_f, token.shape.pattern),
                             conjoin("suffix"_f, suffix(2)),
                             conjoin("longer suffix"_f, suffix(3)),
                             conjoin("longest suffix"_f, suffix(4)),
                             conjoin("token, previous"_f, token.word, previous.word),
                             conjoin("token, next"_f, token.word, next.word),
                             conjoin("token, previous tag"_f, token.word, previous.habits.category),
                             conjoin("token, next tag"_f, token.word, next.habits.category),
                         });
}

void Expansions::add_matches(std::string_view key, Side side, const TokenList& known,
                             classifier::Choice& choice) const {
  std::string pattern;
  for (std::size_t size = 0; size <= key.size(); ++size) {
    const auto [stem, affix] = stem_and_affix(key, side, size);
    const text::WordId id =
        patterns_.find(pattern.assign(1, static_cast<char>(side)).append(affix));
    if (id == text::no_word) return;
    for (const classifier::Label label : by_pattern_[id]) {
      choice.candidates.push_back({label, -expansion_prior});
      choice.features.push_back(
          conjoin("stem"_f, label, known[stem].category, known[key].category != 0));
      choice.features.push_back(conjoin("expansion"_f, label));
    }
  }
}

void Expansions::save(io::ModelWriter& writer) const {
  writer.write(std::uint64_t{expansions_.size()});
  for (const auto& [side, result, from, to] : expansions_) writer.write(side, result, from, to);
}

Expansions Expansions::load(io::ModelReader& reader) {
  Expansions expansions;
  std::uint64_t count = 0;
  reader.read(count);
  for (std::uint64_t index = 0; index < count; ++index) {
    Expansion expansion;
    reader.read(expansion.side, expansion.result, expansion.from, expansion.to);
    reader.require((expansion.side == Side::start || expansion.side == Side::end) &&
                       text::is_valid_utf8(expansion.to) && expansions.add(expansion) == index + 1,
                   "a multiword rule is out of shape");
  }
  return expansions;
}

}  // namespace interlin::segment
