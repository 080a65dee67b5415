#include "aligner/markup/word_parts.hpp"

#include <optional>
#include <string>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

bool is_sentence_mark(std::string_view character) {
  const char32_t code = text::first_character(character);
  return text::ends_sentence(code) || text::is_quotation_mark(code) || text::is_closing(code) ||
         text::is_among(character, ", : ( [ ¿ ¡");
}

/// The marked letters, where the run has them: within the same word, as a part of a compound, or as
/// the digits of another word.
std::optional<std::string_view> find_repeated(const MarkedWords& source, std::string_view run) {
  const std::string word = std::string(source.before).append(source.marked).append(source.after);
  if (source.are_whole()) {
    const std::size_t at = run.find(source.marked);
    const std::size_t end = at + source.marked.size();
    if (at == std::string_view::npos || run.find(' ') != std::string_view::npos ||
        (at > 0 && run[at - 1] != '-') || (end < run.size() && run[end] != '-'))
      return {};
    return run.substr(at, source.marked.size());
  }
  if (const std::size_t at = run.find(word); at != std::string_view::npos)
    return run.substr(at + source.before.size(), source.marked.size());
  const std::size_t at = run.find(source.marked);
  const bool is_number = source.marked.find_first_not_of("0123456789") == std::string_view::npos;
  if (!is_number || at == std::string_view::npos || at != run.rfind(source.marked)) return {};
  return run.substr(at, source.marked.size());
}

}  // namespace

bool MarkedWords::are_whole() const {
  return text::is_punctuation(std::string(before).append(after).append("."));
}

Fitted fit_to_words(const MarkedWords& source, const LinkedWords& target) {
  constexpr double least_shared = 0.3;
  if (const auto repeated = find_repeated(source, target.all)) return {*repeated, true};
  const auto clings = [&](std::string_view whole, std::string_view part) {
    return !text::is_punctuation(whole) && is_sentence_mark(part);
  };
  std::string_view first = target.first;
  std::string_view last = target.last;
  while (!text::is_punctuation(text::first_characters(source.marked, 1)) &&
         clings(first, text::first_characters(first, 1)))
    first.remove_prefix(text::first_characters(first, 1).size());
  while (!text::is_punctuation(text::last_characters(source.marked, 1)) &&
         clings(last, text::last_characters(last, 1)))
    last.remove_suffix(text::last_characters(last, 1).size());
  std::string_view run(first.begin(), last.end());

  // The parts of a compound keep the order of the words that they translate.
  const bool may_cut = source.marked.find('-') == std::string_view::npos;
  if (const std::size_t hyphen = first.rfind('-');
      may_cut && target.first_is_shared > least_shared && hyphen < first.size() - 1) {
    run.remove_prefix(hyphen + 1);
  } else if (const std::size_t end = last.find('-');
             may_cut && target.last_is_shared > least_shared && end > 0 && end < last.size()) {
    run.remove_suffix(last.size() - end);
  }
  return {run};
}

}  // namespace interlin::aligner
