#include "interlin/segment/token_list.hpp"

#include <algorithm>
#include <array>

#include "interlin/io/model_file.hpp"

namespace interlin::segment {
namespace {

constexpr std::array opening_steps{0.01F, 0.03F, 0.07F, 0.15F, 0.3F, 0.5F};
/// A token starts with this many occurrences at the usual rate of opening a sentence.
constexpr float prior_occurrences = 2;
constexpr float usual_opening = 0.05F;

}  // namespace

void TokenList::add(const Sentence& sentence) {
  for (const Multiword& multiword : sentence.multiwords) {
    add(multiword.form,
        conjoin("multiword"_f, feature_of(sentence.words[multiword.first].category)),
        multiword.first == 0)
        .was_split = true;
  }
  for (const Word& word : sentence.words) {
    add(word.form, feature_of(word.category), &word == sentence.words.data());
  }
}

TokenList::Tally& TokenList::add(std::string_view form, Feature category, bool opens_sentence) {
  const text::WordId id = keys_.add(key_of(form));
  habits_.resize(keys_.size());
  tallies_.resize(keys_.size());
  TokenHabits& habits = habits_[id];
  Tally& tally = tallies_[id];
  if (tally.lead == 0) habits.category = category;
  tally.lead = habits.category == category ? tally.lead + 1 : tally.lead - 1;
  ++tally.occurrences;
  if (opens_sentence) {
    ++tally.openings;
  } else {
    (shape_of(form).kind == WordKind::lower ? habits.lower : habits.capitalised) = 1;
  }
  return tally;
}

void TokenList::finish() {
  for (std::size_t id = 0; id < tallies_.size(); ++id) {
    const float rate = (tallies_[id].openings + prior_occurrences * usual_opening) /
                       (tallies_[id].occurrences + prior_occurrences);
    habits_[id].opening =
        1 + (std::ranges::lower_bound(opening_steps, rate) - opening_steps.begin());
    habits_[id].is_whole = tallies_[id].was_split ? 0 : 1;
  }
  tallies_ = {};
}

void TokenList::save(io::ModelWriter& writer) const {
  keys_.save(writer);
  writer.write(habits_);
}

TokenList TokenList::load(io::ModelReader& reader) {
  TokenList list;
  list.keys_ = text::Vocabulary::load(reader);
  reader.read(list.habits_);
  reader.require(list.habits_.size() == list.keys_.size(), "the token list is out of shape");
  return list;
}

}  // namespace interlin::segment
