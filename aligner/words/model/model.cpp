#include "aligner/words/model/model.hpp"

#include <algorithm>
#include <cmath>

#include "aligner/words/model/counts.hpp"
#include "aligner/words/model/word_list.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr float least_share_of_tokens = 0.0003F;
/// Of a word's occurrences that are linked to its best translation.
constexpr float steady = 0.5F;
constexpr std::size_t very_short = 2;
constexpr std::size_t fairly_short = 4;

/// Each word's count with its best translation.
PerWord best_counts(const Counts& counts, const BySide<WordList>& words) {
  PerWord best{std::vector<float>(words.source.size()), std::vector<float>(words.target.size())};
  for (WordId source = 0; source < counts.links.rows(); ++source) {
    for (const auto& [target, given] : counts.links[source]) {
      best.source[source] = std::max(best.source[source], given.source);
      best.target[target] = std::max(best.target[target], given.target);
    }
  }
  return best;
}

bool is_function_word(const WordList& words, WordId word, bool is_steady) {
  if (words.rarity(word) * least_share_of_tokens > 1 || words[word].is_punctuation) return false;
  std::size_t length = 0;
  for (const char32_t character : text::characters_of(words.text(word))) {
    length += text::is_letter(character) ? letters_in(character) : 0;
  }
  if (length == 0) return false;
  const int signs = (length <= fairly_short ? 1 : 0) + (is_steady ? 0 : 1) +
                    (words[word].habit == PhraseHabit::none ? 0 : 1);
  return length <= very_short || signs >= 2;
}

/// Marks the articles, prepositions, auxiliaries and the like, with no list for any language. Such
/// a word is frequent, and either very short or two of these: short, seldom at the end of a phrase,
/// without a steady translation.
void mark_function_words(const Counts& counts, BySide<WordList>& words) {
  const PerWord best = best_counts(counts, words);
  for (const Side side : both_sides) {
    for (WordId word = 0; word < words[side].size(); ++word) {
      const bool is_steady = best[side][word] >= steady * counts.occurrences[side][word];
      words[side].set_function_word(word, is_function_word(words[side], word, is_steady));
    }
  }
}

constexpr io::ModelFormat format{io::ModelKind::aligner, 2};

/// False for NaN too.
bool is_count(float count) { return count >= 0 && count < 1e11F; }

void read_counts(io::ModelReader& reader, std::vector<float>& counts, std::size_t size) {
  reader.read(counts);
  reader.require(counts.size() == size, "a table is out of shape");
  reader.require(std::ranges::all_of(counts, is_count), "a count is out of range");
}

void check_links(const SparseTable& links, const BySide<WordList>& words,
                 const io::ModelReader& reader) {
  reader.require(links.starts.size() == words.source.size() + 1 && links.starts.front() == 0 &&
                     std::ranges::is_sorted(links.starts) &&
                     links.starts.back() == links.entries.size(),
                 "the table of links is out of shape");
  for (WordId source = 0; source < links.rows(); ++source) {
    WordId least = 0;
    for (const auto& [target, given] : links[source]) {
      reader.require(target >= least && target < words.target.size() && is_count(given.source) &&
                         is_count(given.target),
                     "a link's count is out of range");
      least = target + 1;
    }
  }
}

}  // namespace

void Model::estimate(const Execution& execution) {
  const auto& moves = counts.by_class.moves;
  LexiconParts wanted = parts().lexicon;
  // The rates of linking need the HMM's counts.
  if (std::ranges::max(moves.source) == 0) wanted.link_rates = false;
  mark_function_words(counts, words);
  lexicon = {};  // Frees the old tables before the new ones are made.
  lexicon = Lexicon(counts, words, spelling, wanted, execution);
  affinity = ClassAffinity(counts.by_class.links);
  for (const Side given : both_sides) jumps[given] = JumpTable(moves[given], parts().jumps);
}

float Model::probability(Side given, WordId source, WordId target) const {
  const auto row = counts.links[source];
  const auto entry = std::ranges::lower_bound(row, target, {}, &SparseTable::Entry::target);
  if (entry == row.end() || entry->target != target) return 0;
  const WordId word = given == Side::source ? source : target;
  return entry->given[given] / lexicon.traits(given, word).translations;
}

void Model::save(io::ModelWriter& writer) const {
  writer.write(variant, text.tokenisation, static_cast<std::uint8_t>(text.keep_case));
  for (const Side side : both_sides) {
    words[side].save(writer);
    writer.write(counts.occurrences[side]);
  }
  for (const std::vector<float>* array : counts.by_class.arrays()) writer.write(*array);
  writer.write(spelling.matches(), counts.links.starts, counts.links.entries);
  writer.write(calibration);
  corrections.save(writer);
  conventions.save(writer);
}

void Model::load(io::ModelReader& reader) {
  std::uint8_t keep_case = 0;
  reader.read(variant, text.tokenisation, keep_case);
  reader.require(variant <= Variant::best && text.tokenisation <= last_tokenisation,
                 "a setting is out of range");
  text.keep_case = keep_case != 0;

  for (const Side side : both_sides) {
    words[side].load(reader);
    read_counts(reader, counts.occurrences[side], words[side].size());
  }
  for (std::vector<float>* array : counts.by_class.arrays())
    read_counts(reader, *array, array->size());
  std::vector<LetterPair> matches;
  reader.read(matches, counts.links.starts, counts.links.entries);
  spelling = Spelling(std::move(matches));
  check_links(counts.links, words, reader);
  if (reader.version() < 2) return;
  reader.read(calibration);
  reader.require(calibration.borderline >= 0 && calibration.borderline < 100 &&
                     std::abs(calibration.usual_ratio) < 10 && calibration.ratio_spread >= 0 &&
                     calibration.ratio_spread < 1000,
                 "the calibration is out of range");
  corrections.load(reader);
  conventions = classifier::Weights::load(reader, linked_or_not());
}

void save_model(const Model& model, const io::Sink& sink) {
  io::write_model(format, [&](io::ModelWriter& writer) { model.save(writer); }, sink);
}

Model load_model(const std::string& path, const Execution& execution) {
  return load_model(*io::open_bytes(path), io::input_name(path), execution);
}

Model load_model(io::ByteSource& bytes, const std::string& name, const Execution& execution) {
  io::ModelReader reader(bytes, name, format);
  Model model;
  model.load(reader);
  reader.finish();
  model.estimate(execution);
  return model;
}

}  // namespace interlin::aligner
