#include "aligner/glossary/terms/inflection.hpp"

#include <algorithm>
#include <tuple>

#include "aligner/glossary/terms/runs.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::size_t longest_ending = 3;
constexpr std::size_t shortest_stem = 3;
/// Two endings inflect if this share of the words that differ in them translate alike, and if that
/// is nearly the share of the commonest inflection.
constexpr double least_share = 0.47;
constexpr double of_commonest = 0.8;
/// They also need this many examples for each one of that.
constexpr double least_examples = 0.02;
/// So many examples are a rule, and so many links a steady translation.
constexpr std::size_t enough = 3;

/// Whether two words differ only in short endings, after a stem that is longer than those.
bool share_a_stem(std::string_view first, std::string_view second) {
  const std::size_t shared = text::shared_prefix(first, second);
  const std::size_t stem = text::count_characters(first.substr(0, shared));
  const std::size_t ending =
      std::max(text::count_characters(first), text::count_characters(second)) - stem;
  return ending <= longest_ending && stem >= shortest_stem - (ending == 1 ? 1 : 0) &&
         stem >= ending && !text::is_unspaced(text::last_character(first)) &&
         !text::is_digit(text::last_character(first));
}

/// Whether `form` is `word` with an ending, and without its last letter but one: a vowel, as a
/// rule, which Slavic, Germanic and Turkic words drop.
bool drops_a_vowel(std::string_view form, std::string_view word) {
  const std::size_t length = text::count_characters(word);
  if (length <= shortest_stem) return false;
  const std::string stem =
      std::string(text::first_characters(word, length - 2)).append(text::last_characters(word, 1));
  return form.starts_with(stem) && form.size() > stem.size() &&
         text::count_characters(form) < length + longest_ending;
}

std::pair<std::string_view, std::string_view> endings_between(std::string_view first,
                                                              std::string_view second) {
  const std::size_t shared = text::shared_prefix(first, second);
  return std::minmax({first.substr(shared), second.substr(shared)}, [](auto a, auto b) {
    return std::pair(a.size(), a) < std::pair(b.size(), b);
  });
}

}  // namespace

bool differ_in_endings(std::string_view first, std::string_view second) {
  if (first.substr(0, 2) != second.substr(0, 2)) return false;
  // Japanese may leave out a last long vowel.
  if (endings_between(first, second) == std::pair<std::string_view, std::string_view>("", "ー"))
    return true;
  return std::ranges::equal(
      words_in(first), words_in(second),
      [](std::string_view a, std::string_view b) { return a == b || share_a_stem(a, b); });
}

std::string_view start_of_forms(std::string_view word) {
  const std::size_t length = text::count_characters(word);
  return text::first_characters(word,
                                std::max(shortest_stem, length - std::min(length, longest_ending)));
}

std::string outline_of(std::string_view key) {
  std::string outline;
  for (const std::string_view word : words_in(key))
    outline.append(text::first_characters(word, 3)) += ' ';
  return outline;
}

Inflections::Inflections(const LinkedCorpus& corpus, Side side) : headwords_(corpus.words[side]) {
  words_.reserve(headwords_.size());
  for (text::WordId id = 0; id < headwords_.size(); ++id) {
    if (headwords_[id].spelling.size() > 1) break;
    words_.push_back(
        {headwords_.key_of_word(id), headwords_.lemma(headwords_[id].spelling.front())});
  }
  for (const auto& [ids, evidence] : corpus.links.items()) {
    if (ids[side] >= words_.size()) continue;
    Word& word = words_[ids[side]];
    word.translations.emplace_back(corpus.words[other(side)].key_of_word(ids[other(side)]),
                                   evidence.count);
    if (evidence.count > word.links)
      std::tie(word.translation, word.links) = word.translations.back();
  }
  std::ranges::stable_sort(words_, [](const Word& first, const Word& second) {
    return std::tie(first.key, second.links) < std::tie(second.key, first.links);
  });
  words_.erase(std::ranges::unique(words_, {}, &Word::key).begin(), words_.end());
  learn_rules();
}

void Inflections::learn_rules() {
  std::vector<const Word*> steady;
  for (const Word& word : words_) {
    if (word.links > 1) steady.push_back(&word);
  }
  for (std::size_t first = 0; first < steady.size(); ++first) {
    const std::size_t end = std::min(steady.size(), first + 1 + compared_neighbours);
    for (std::size_t second = first + 1; second < end; ++second) {
      if (!share_a_stem(steady[first]->key, steady[second]->key)) continue;
      Rule& rule = rules_[endings_between(steady[first]->key, steady[second]->key)];
      ++rule.pairs;
      rule.alike +=
          differ_in_endings(steady[first]->translation, steady[second]->translation) ? 1 : 0;
      if (commonest_ == nullptr || rule.alike > commonest_->alike) commonest_ = &rule;
    }
  }
}

const Inflections::Word* Inflections::find(std::string_view key) const {
  const auto found = std::ranges::lower_bound(words_, key, {}, &Word::key);
  return found != words_.end() && found->key == key ? &*found : nullptr;
}

bool Inflections::are_forms_of_word(std::string_view first, std::string_view second) const {
  if (first == second) return true;
  if (headwords_.is_tagged()) {
    const Word* const one = find(first);
    const Word* const another = find(second);
    if (one != nullptr && another != nullptr && !one->lemma.empty() && !another->lemma.empty())
      return headwords_.fold(one->lemma) == headwords_.fold(another->lemma);
  }
  const text::Stemmer& stemmer = headwords_.stemmer();
  const auto have_one_stem = [&] { return stemmer.stem(first) == stemmer.stem(second); };
  if (stemmer.only_inflects() && have_one_stem()) return true;
  if (!share_a_stem(first, second)) return false;

  const Endings endings = endings_between(first, second);
  const auto found = rules_.find(endings);
  const Rule rule = found == rules_.end() ? Rule() : found->second;
  const Rule commonest = commonest_ == nullptr ? Rule() : *commonest_;
  if (rule.pairs >= enough && &found->second == commonest_) return true;
  if (rule.pairs >= enough &&
      rule.share() < std::max(least_share, of_commonest * commonest.share()))
    return false;
  // Without a stemmer, a corpus that is too small for rules takes one more letter for an ending.
  const bool is_guess =
      has_few_rules() && endings.first.empty() && text::count_characters(endings.second) == 1;
  const bool is_rule = rule.alike >= std::max<double>(enough, least_examples * commonest.alike);
  if (!is_rule && !(stemmer ? have_one_stem() : is_guess)) return false;
  const Word* const one = find(first);
  const Word* const another = find(second);
  return one == nullptr || another == nullptr || std::min(one->links, another->links) < enough ||
         differ_in_endings(one->translation, another->translation);
}

bool Inflections::may_be_forms(std::string_view first, std::string_view second) const {
  const text::Stemmer& stemmer = headwords_.stemmer();
  if (first.substr(0, 2) == second.substr(0, 2) && stemmer &&
      stemmer.stem(first) == stemmer.stem(second))
    return true;
  if (drops_a_vowel(first, second)) {
    const Word* const one = find(first);
    const Word* const another = find(second);
    if (one != nullptr && another != nullptr && one->share_of(another->translation) > 0.5)
      return true;
  }
  if (!share_a_stem(first, second)) return false;
  const Endings endings = endings_between(first, second);
  if (!stemmer && has_few_rules()) return text::count_characters(endings.second) <= 2;
  const auto rule = rules_.find(endings);
  return rule != rules_.end() && rule->second.alike >= 2 && rule->second.share() >= least_share;
}

double Inflections::Word::share_of(std::string_view other) const {
  double all = 0;
  double alike = 0;
  for (const auto& [each, count] : translations) {
    all += count;
    alike += each == other || share_a_stem(each, other) ? count : 0;
  }
  return alike / std::max(all, 1.0);
}

bool Inflections::are_look_alikes(std::string_view first, std::string_view second) const {
  constexpr double hardly_ever = 0.15;
  if (!share_a_stem(first, second) || are_forms_of_word(first, second)) return false;
  const Word* const one = find(first);
  const Word* const another = find(second);
  const auto stands_apart = [](const Word* word, const Word* rival) {
    return word->links >= enough && word->share_of(word->translation) > 2.0 / 3 &&
           word->share_of(rival->translation) < hardly_ever;
  };
  return one != nullptr && another != nullptr && stands_apart(one, another) &&
         stands_apart(another, one);
}

bool Inflections::has_few_rules() const {
  return commonest_ == nullptr || commonest_->alike < 10 * enough;
}

bool Inflections::are_forms(std::string_view first, std::string_view second) const {
  if (!headwords_.is_tagged() && first.substr(0, 2) != second.substr(0, 2)) return false;
  return std::ranges::equal(words_in(first), words_in(second),
                            [&](auto a, auto b) { return are_forms_of_word(a, b); });
}

const std::vector<std::string_view>& Inflections::forms_of(std::string_view word) const {
  const auto [known, is_new] = forms_.try_emplace(std::string(word));
  std::vector<std::string_view>& forms = known->second;
  if (!is_new) return forms;
  const std::size_t length = text::count_characters(word);
  const std::string_view stem = start_of_forms(word);
  for (auto each = std::ranges::lower_bound(words_, stem, {}, &Word::key);
       each != words_.end() && each->key.starts_with(stem) && length > 1; ++each) {
    if (each->key != word && are_forms_of_word(word, each->key)) forms.push_back(each->key);
  }
  return forms;
}

}  // namespace interlin::aligner
