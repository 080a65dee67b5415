#include "interlin/segment/abbreviations.hpp"

#include <cmath>
#include <string>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::segment {
namespace {

using text::is_among;

// Those that are no everyday word in a widely written language, in the case that they have here.
constexpr std::string_view leading_forms =
    "Mr Mrs Ms Mx Dr Dra Prof Profa Rev Hon Gov Sen Rep Gen Col Lt Maj Capt Sgt Adm Messrs Mme "
    "Mmes "
    "Mlle MM Mgr Pr Hr Fr Frl Sr Sra Srta Sres Dña Sig Dott Avv Ing Dipl Mag Dhr Mevr Mt dr prof "
    "mgr inż dhr e.g i.e cf vs viz z.B d.h vgl bzw bspw sog ggf inkl zzgl evtl p.ex c.-à-d p.ej "
    "bijv t.ex f.eks bl.a tzv např tj np tzw m.in т.е напр проф акад тов ул";
constexpr std::string_view short_forms =
    "St Ste Ave Blvd Fig Figs Vol Vols Ch Chap Sec Eq No Nos Nr Abb Abs Art Kap Tab Bd Tel Dept "
    "Univ "
    "Jan Feb Apr Aug Sep Sept Oct Okt Nov Dec Dez Str Mio Mrd Av Avda Ud Uds approx ca pp vol vols "
    "chap av bd env éd pág págs núm aprox pag blz nr str tel см рис стр табл гл им";
constexpr std::string_view closing_forms =
    "etc usw ecc enz osv atd itd itp Inc Ltd Corp Co Jr т.д т.п др";
/// A number with a full stop is an ordinal after these German, Nordic and Czech words.
constexpr std::string_view before_ordinals =
    "am im vom zum zur beim der den dem des das die bis ab seit sein seine seinen seinem ihr ihre "
    "ihren ihrem jeden dne";

constexpr std::size_t longest_abbreviation = 8;
/// Stands for every number of one or two digits.
constexpr std::string_view any_number = "0";

bool is_short_number(std::string_view word) {
  return !word.empty() && word.size() <= 2 && word.find_first_not_of("0123456789") == word.npos;
}

std::string abbreviation_key(std::string_view word) {
  return is_short_number(word) ? std::string(any_number) : text::fold_case(word);
}

/// "U.S", "z.B" and "J.-P", but not "example.org" or "3.5".
bool has_inner_stops(std::string_view word) {
  const std::size_t stop = word.rfind('.');
  return stop != word.npos && text::count_characters(word.substr(0, word.find('.'))) <= 2 &&
         text::count_characters(word.substr(stop + 1)) <= 2 &&
         word.find_first_of("0123456789") == word.npos;
}

/// "Lt" and "Mgr", but not "km" or "PDF".
bool is_capital_and_consonants(std::string_view word) {
  return word.size() >= 2 && word.size() <= 4 && word[0] >= 'A' && word[0] <= 'Z' &&
         word.find_first_not_of("bcdfghjklmnpqrstvwxz", 1) == word.npos &&
         std::string_view("AEIOUY").find(word[0]) == word.npos;
}

}  // namespace

std::string_view bare_word(std::string_view chunk) {
  while (!chunk.empty() && !text::is_word_character(text::first_character(chunk))) {
    chunk.remove_prefix(text::first_characters(chunk, 1).size());
  }
  while (!chunk.empty() && !text::is_word_character(text::last_character(chunk))) {
    chunk.remove_suffix(text::last_characters(chunk, 1).size());
  }
  return chunk;
}

void Abbreviations::learn(std::string_view paragraph) {
  std::vector<std::string_view> chunks;
  text::split_at_blanks(paragraph, chunks);
  for (std::size_t index = 0; index < chunks.size(); ++index) {
    const std::string_view chunk = chunks[index];
    const std::string_view word = bare_word(chunk);
    const char32_t first = text::first_character(word);
    if ((!text::is_letter(first) || text::is_unspaced(first)) && !is_short_number(word)) continue;
    const text::WordId id = words_.add(abbreviation_key(word));
    tallies_.resize(words_.size());
    Tally& tally = tallies_[id];

    const bool is_inside = index > 0 && word.data() == chunk.data() &&
                           (text::is_word_character(text::last_character(chunks[index - 1])) ||
                            chunks[index - 1].ends_with(','));
    if (text::is_lower_case(first)) {
      ++tally.small;
    } else if (is_inside) {
      ++tally.capitalised;
    }

    const std::string_view tail = chunk.substr(word.data() + word.size() - chunk.data());
    const bool has_stop = tail.starts_with('.') && !tail.starts_with("..");
    ++word_count_;
    ++(has_stop ? tally.with_stop : tally.without_stop);
    if (!has_stop) continue;
    ++stop_count_;
    if (index == 0 || text::ends_in_stop(chunks[index - 1])) ++tally.opens_sentence;
    if (index + 1 == chunks.size()) {
      ++tally.ends_paragraph;
    } else if (tail == ".," ||
               (tail == "." && text::is_lower_case(text::first_character(chunks[index + 1])))) {
      ++tally.goes_on;
    }
  }
}

Abbreviations::Tally Abbreviations::tally_of(std::string_view word) const {
  const text::WordId id = words_.find(abbreviation_key(word));
  return id == text::no_word ? Tally() : tallies_[id];
}

/// An abbreviation is short, and hardly ever seen without its stop.
Stop Abbreviations::learned_stop(std::string_view word) const {
  const Tally tally = tally_of(word);
  const double length = text::count_characters(word);
  if (length > longest_abbreviation || tally.without_stop * 4 > tally.with_stop) return Stop::full;
  if (tally.goes_on > tally.ends_paragraph) return Stop::short_form;
  if (tally.with_stop < 2 || tally.ends_paragraph * 8 >= tally.with_stop) return Stop::full;
  const double usual = (stop_count_ + 1) / (word_count_ + 20);
  const double evidence =
      tally.with_stop * std::log(0.99 / usual) + tally.without_stop * std::log(0.01 / (1 - usual));
  if (2 * evidence * std::exp(-length) < 0.3) return Stop::full;
  // In a short text, an everyday word may happen to end all of its few sentences.
  return tally.with_stop >= 5 ? Stop::short_form : Stop::either;
}

Stop Abbreviations::stop_after(std::string_view word, std::string_view before) const {
  if (is_short_number(word)) {
    const Tally numbers = tally_of(word);
    const bool writes_ordinals = numbers.goes_on >= 2 && numbers.goes_on * 10 > numbers.with_stop;
    return writes_ordinals || is_among(text::fold_case(before), before_ordinals) ? Stop::short_form
                                                                                 : Stop::full;
  }
  const std::string composed = text::normalise(word);
  if (is_among(composed, leading_forms)) return Stop::leading;
  if (is_among(composed, closing_forms)) return Stop::either;
  const char32_t first = text::first_character(composed);
  if (!text::has_case(first)) {
    // Where the verb comes last, a few short words end most sentences, but they never open one.
    const Tally tally = tally_of(word);
    const bool may_be_learned =
        tally.opens_sentence >= 2 && tally.opens_sentence * 8 >= tally.with_stop;
    return has_inner_stops(composed) ||
                   (may_be_learned && learned_stop(composed) == Stop::short_form)
               ? Stop::short_form
               : Stop::full;
  }
  // After a number, a single letter is a unit.
  const bool is_initial = text::count_characters(composed) == 1 &&
                          !text::is_digit(text::last_character(before)) &&
                          (!text::is_lower_case(first) || tally_of(word).without_stop == 0);
  return is_initial || has_inner_stops(composed) || is_among(composed, short_forms) ||
                 is_capital_and_consonants(composed)
             ? Stop::short_form
             : learned_stop(composed);
}

Abbreviations::Capital Abbreviations::capital_of(std::string_view word) const {
  constexpr std::string_view common_openers =
      "The This That These It He She We They There Then But And In If Der Die Das Es Er Wir Il "
      "Elle Les "
      "Nous Mais Ce";
  const Tally tally = tally_of(word);
  if (tally.capitalised > tally.small) return Capital::is_name;
  return tally.small > 0 || is_among(word, common_openers) ? Capital::opens_sentence
                                                           : Capital::unknown;
}

}  // namespace interlin::segment
