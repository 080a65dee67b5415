#include "tagger/model/clitics.hpp"

#include <string_view>

#include "interlin/text/unicode.hpp"
#include "tagger/model/spelling.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t longest_clitic = 5;
/// The evidence that a rule needs. Little will do where a mark sets the word off.
constexpr std::size_t fewest_with_mark = 3;
constexpr std::size_t fewest_without_mark = 30;
constexpr double least_agreement = 0.98;

/// Calls `visit(index, name)` for each short word that follows another in its token. Its name is
/// its key, after a hyphen if the token has a mark before it and after a space if not.
template <class Visit>
void for_each_clitic(const Sentence& sentence, Visit visit) {
  for (const auto& [form, first, count] : sentence.multiwords) {
    const std::string token = key_of(form);
    for (std::size_t index = first + 1; index < first + count; ++index) {
      const std::string key = key_of(sentence.words[index].form);
      if (text::count_characters(key) > longest_clitic ||
          !text::is_letter(text::last_character(key)))
        continue;
      const std::size_t at = token.rfind(key);
      const bool has_mark =
          at != std::string::npos && at > 0 &&
          text::is_punctuation(text::last_characters(std::string_view(token).substr(0, at), 1));
      visit(index, (has_mark ? "-" : " ") + key);
    }
  }
}

}  // namespace

void Clitics::Counter::add(const Sentence& sentence) {
  for_each_clitic(sentence, [&](std::size_t index, const std::string& name) {
    if (sentence.words[index].has_tag()) ++counts_[name][sentence.words[index].tag];
  });
}

Clitics Clitics::Counter::finish(const TagList& tags) const {
  Lexicon rules;
  for (const auto& [name, by_tag] : counts_) {
    std::size_t total = 0;
    for (const auto& [tag, count] : by_tag) total += count;
    if (total < (name.front() == '-' ? fewest_with_mark : fewest_without_mark)) continue;
    for (const auto& [tag, count] : by_tag) {
      if (count >= least_agreement * total) rules[name] = {tag};
    }
  }
  Clitics clitics;
  clitics.tags_.add(rules, tags);
  return clitics;
}

void Clitics::settle(const Sentence& sentence, std::span<Label> tags) const {
  for_each_clitic(sentence, [&](std::size_t index, const std::string& name) {
    if (tags[index] == edge && !tags_[name].empty()) tags[index] = tags_[name].front();
  });
}

}  // namespace interlin::tagger
