#include "aligner/glossary/counts/linked_corpus.hpp"

#include <algorithm>

#include "aligner/bitext/languages.hpp"
#include "aligner/words/decoding/pair_score.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// A companion goes with this share of a word's occurrences.
constexpr double companion_share = 0.4;
constexpr double piece_share = 0.8;
/// How often such words join the translation of a word, on average over the vocabulary.
constexpr double article_rate = 0.02;
constexpr double preposition_rate = 0.0025;
/// A word that translates another this often does so on its own.
constexpr double own_meaning_share = 0.3;

std::vector<Annotation> annotate(const Batch& batch, Side side, const Annotator& annotator) {
  const Sentences& sentences = batch.pairs.sides[side];
  std::vector<Annotation> all;
  std::vector<std::string_view> tags;
  std::vector<std::string> tokens;
  for (std::size_t pair = 0; pair < batch.pairs.size(); ++pair) {
    text::split_at_blanks(batch.records[pair].tags[side], tags);
    if (!annotator && tags.empty()) continue;
    all.resize(sentences.starts[pair]);
    if (annotator) {
      tokens.clear();
      for (const FormId form : sentences[pair]) tokens.emplace_back(sentences.forms[form]);
      std::ranges::move(annotator(tokens), std::back_inserter(all));
    } else if (tags.size() == sentences[pair].size()) {
      for (const std::string_view tag : tags) all.push_back({std::string(tag)});
    }
  }
  if (!all.empty()) all.resize(sentences.tokens.size());
  return all;
}

/// Looks for each token in the text that it came from.
void find_joints(std::string_view text, const Sentences& sentences, std::size_t pair,
                 std::vector<Joint>& joints) {
  constexpr std::size_t longest_gap = 256;
  joints.clear();
  for (const FormId form : sentences[pair]) {
    const std::string_view token = sentences.forms[form];
    const std::size_t at = text.substr(0, longest_gap + token.size()).find(token);
    const bool is_spaced = at == std::string_view::npos || (at == 1 && text[0] == ' ') ||
                           text::trim(text.substr(0, at)).empty();
    joints.push_back(at == 0 ? Joint::touch : is_spaced ? Joint::space : Joint::gap);
    if (at != std::string_view::npos) text.remove_prefix(at + token.size());
  }
}

constexpr std::uint16_t nowhere = UINT16_MAX;

bool are_words(LinkCounts::Ids ids) { return ids.source != no_word && ids.target != no_word; }

/// For each token of a side, the last position that it is linked to.
void find_partners(const LinkedPairs::Pair& pair, Side side, std::vector<std::uint16_t>& partners) {
  partners.assign(pair.tokens[side].size(), nowhere);
  for (const auto& link : pair.links) partners[link.positions[side]] = link.positions[other(side)];
}

bool is_translation(const Corpus& corpus, const Batch& batch, const DecodedPair& decoded,
                    const Model& model) {
  // In a few dozen pairs, too little is known of any word to tell noise.
  constexpr std::size_t fewest_pairs = 100;
  if (!corpus.selection().is_usable[batch.index][decoded.pair]) return false;
  if (corpus.selection().count < fewest_pairs) return true;
  const PairScore score = score_pair(decoded, model);
  return score.flaw == PairScore::Flaw::incomplete;
}

}  // namespace

struct LinkedCorpus::BatchLinks {
  std::vector<Links> links;
  std::vector<bool> is_translation;
  std::vector<bool> is_taken;
  /// One for each token of the batch, or none.
  BySide<std::vector<Annotation>> annotations;
};

LinkedCorpus::LinkedCorpus(const StoredBitext& stored, const Model& model, const Options& options,
                           const Execution& execution)
    : bitext(stored),
      budget(stored.corpus().memory()),
      words{{model, Side::source, budget.spellings}, {model, Side::target, budget.spellings}},
      text(budget.text) {
  for (const Side side : both_sides)
    words[side].set_language(Language(options.languages[side].empty() ? stored.languages()[side]
                                                                      : options.languages[side])
                                 .code);
  StoredBitext::Replay pass(stored, execution);
  align_batches<BatchLinks>(
      pass, model, {.bare = true},
      [&](const Batch& batch, const DecodedPair& decoded, BatchLinks& result) {
        if (decoded.pair == 0) {
          result.links.resize(batch.pairs.size());
          result.is_translation.resize(batch.pairs.size());
          result.is_taken.resize(batch.pairs.size());
          for (const Side side : both_sides)
            result.annotations[side] = annotate(batch, side, options.annotators[side]);
        }
        result.links[decoded.pair] = decoded.links;
        result.is_translation[decoded.pair] =
            is_translation(stored.corpus(), batch, decoded, model);
        result.is_taken[decoded.pair] =
            options.takes_all_pairs || result.is_translation[decoded.pair];
      },
      [&](const Batch& batch, const BatchLinks& result) { add(batch, result); });
  for (const Side side : both_sides) {
    words[side].finish();
    has_all = has_all && !words[side].is_full();
  }
  keep_companions();
  find_content_words();
  for (const Side side : both_sides) find_joining_rates(side);
}

void LinkedCorpus::add(const Batch& batch, const BatchLinks& found) {
  BySide<std::vector<SpellingId>> tokens;
  for (const Side side : both_sides)
    words[side].add(batch.pairs.sides[side], found.is_taken, found.annotations[side], tokens[side]);
  LinkedPairs linked;
  std::string buffer;
  BySide<std::vector<Joint>> joints;
  for (std::size_t pair = 0; pair < batch.pairs.size(); ++pair) {
    if (!found.is_taken[pair]) continue;
    BySide<std::span<const SpellingId>> sentence;
    for (const Side side : both_sides) {
      const Sentences& sentences = batch.pairs.sides[side];
      sentence[side] =
          std::span(tokens[side]).subspan(sentences.starts[pair], sentences[pair].size());
      find_joints(batch.records[pair].words(side, buffer), sentences, pair, joints[side]);
    }
    linked.add(batch.first_pair + pair, sentence, joints, found.links[pair],
               bitext.corpus().selection().is_distinct[batch.index][pair]);
    if (found.is_translation[pair]) count(linked[linked.size() - 1]);
  }
  text.add(linked);
}

LinkCounts::Ids LinkedCorpus::ids_at(const LinkedPairs::Pair& pair,
                                     BySide<std::uint16_t> positions) const {
  return {words.source.word_of(pair.tokens.source[positions.source]),
          words.target.word_of(pair.tokens.target[positions.target])};
}

void LinkedCorpus::count(const LinkedPairs::Pair& pair) {
  for (const auto& [positions, probability] : pair.links) {
    if (are_words(ids_at(pair, positions))) links[ids_at(pair, positions)].add(probability, pair);
  }
  if (links.keep_within(budget.links, &LinkCount::count)) has_all = false;

  for (const Side side : both_sides) count_companions(pair, side);
}

void LinkedCorpus::count_companions(const LinkedPairs::Pair& pair, Side side) {
  find_partners(pair, side, partners_);
  for (const auto& link : pair.links) {
    const std::uint16_t next = link.positions[other(side)] + 1;
    for (const int step : {-1, 1}) {
      BySide<std::uint16_t> beside = link.positions;
      beside[side] += step;
      if (beside[side] >= partners_.size()) continue;
      const bool is_stray = step < 0 && partners_[beside[side]] == next &&
                            words[other(side)].is_function_word(pair.tokens[other(side)][next]);
      if (partners_[beside[side]] != nowhere && !is_stray) continue;
      const LinkCounts::Ids ids = ids_at(pair, beside);
      if (!are_words(ids)) continue;
      const char32_t first =
          text::first_character(words[side].key(pair.tokens[side][beside[side]]));
      if (!words[side][ids[side]].is_filler || text::is_unspaced(first)) ++companions_[side][ids];
    }
  }
  if (companions_[side].keep_within(budget.links / 15 * 2, std::identity())) has_all = false;
}

void LinkedCorpus::keep_companions() {
  for (const Side side : both_sides) {
    has_companions_[other(side)].resize(words[other(side)].size());
    const PairTable<std::uint32_t> seen = std::exchange(companions_[side], {});
    for (const auto& [ids, count] : seen.items()) {
      const LinkCount* linked = links.find(ids);
      const std::size_t together = count + (linked == nullptr ? 0 : linked->count);
      const text::WordId word = ids[other(side)];
      if (together < 2 || together < companion_share * words[other(side)][word].frequency) continue;
      // What looks like a particle is a piece of a name, if it is hardly found anywhere else.
      const Headwords::Headword& companion = words[side][ids[side]];
      if (companion.is_filler && together < piece_share * companion.frequency) continue;
      companions_[side][ids] = count;
      has_companions_[other(side)][word] = true;
    }
  }
}

/// What content words translate is one itself.
void LinkedCorpus::find_content_words() {
  BySide<std::vector<double>> leads{std::vector<double>(words.source.size()),
                                    std::vector<double>(words.target.size())};
  for (const auto& [ids, evidence] : links.items()) {
    for (const Side side : both_sides) {
      const bool is_function_word = words[other(side)][ids[other(side)]].is_function_word;
      leads[side][ids[side]] += evidence.weight * (is_function_word ? -1 : 1);
    }
  }
  for (const Side side : both_sides) {
    for (text::WordId word = 0; word < words[side].size(); ++word) {
      if (leads[side][word] > 0 && words[side][word].may_be_content_word) {
        words[side].make_content_word(word);
      }
    }
  }
}

/// "le" joins the translations of all sorts of words, where "non" joins those of a few.
void LinkedCorpus::find_joining_rates(Side side) {
  const Headwords& own = words[side];
  const Headwords& others = words[other(side)];
  std::vector<double> joined(own.size());
  text.for_each_pair([&](const LinkedPairs::Pair& pair) {
    const std::span<const SpellingId> tokens = pair.tokens[side];
    find_partners(pair, side, partners_);
    for (const auto& [positions, probability] : pair.links) {
      const text::WordId word = ids_at(pair, positions)[other(side)];
      if (word == no_word || own.is_function_word(tokens[positions[side]])) continue;
      for (const std::size_t beside : {positions[side] - 1, positions[side] + 1}) {
        if (beside < tokens.size() && own.is_function_word(tokens[beside]) &&
            (partners_[beside] == nowhere || partners_[beside] == positions[other(side)]))
          joined[own.word_of(tokens[beside])] += 1.0 / others[word].frequency;
      }
    }
  });
  for (double& each : joined) each /= others.size();
  joining_rates_[side] = std::move(joined);
}

bool LinkedCorpus::is_dispensable(Side side, text::WordId extra, bool is_last, text::WordId kept,
                                  text::WordId word) const {
  if (extra == no_word || kept == no_word || word == no_word ||
      !words[side][extra].is_function_word)
    return false;
  const double rate = joining_rates_[side][extra];
  const LinkCount* linked = links.find(ids_of(side, kept, word));
  const bool means_it_alone =
      linked != nullptr && linked->count >= own_meaning_share * words[side][kept].frequency;
  return rate >= article_rate || (means_it_alone && (is_last || rate >= preposition_rate));
}

bool LinkedCorpus::is_companion(Side side, text::WordId unlinked, text::WordId word) const {
  return companions_[side].find(ids_of(side, unlinked, word)) != nullptr;
}

}  // namespace interlin::aligner
