#include "aligner/cleaning/units.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// In small letters. In Chinese, Japanese and Korean it is one character.
std::string first_word(std::string_view rest) {
  constexpr std::size_t most_letters = 12;
  rest = text::trim_start(rest.substr(rest.starts_with('-') ? 1 : 0));
  const char32_t first = text::first_character(rest);
  const bool is_alone = text::is_unspaced(first) || (first >= U'가' && first <= U'힣');
  std::string_view word = text::first_characters(rest, 1);
  for (std::size_t count = 2; count <= most_letters && !is_alone; ++count) {
    const char32_t last = text::last_character(text::first_characters(rest, count));
    if (!text::is_letter(last) && !text::is_mark(last)) break;
    word = text::first_characters(rest, count);
  }
  return text::fold_case(word);
}

/// The bytes of the longest of the `stems` that fits the word, or 0. One of four letters or more
/// may have an ending.
std::size_t longest_fit(std::string_view word, std::string_view stems) {
  std::size_t longest = 0;
  for (const std::string_view stem : text::split(stems, ' ')) {
    if (word == stem || (text::count_characters(stem) > 3 && word.starts_with(stem)))
      longest = std::max(longest, stem.size());
  }
  return longest;
}

/// The words for large numbers, and for the units that translators exchange for others.
constexpr std::array<std::pair<double, std::string_view>, 14> scales{
    {{1e-3,
      "millim millig millil milim milig milil milím миллим миллиг миллил mm mg ml мм мг мл 毫 ミ"},
     {1e-2, "% centi centí zenti санти cm cl см 厘"},
     {1, "m"},
     {12, "year yr jahr ans años anni года лет"},
     {24, "day days tag tage jour día días дня дней"},
     {60, "h hr hrs hour stunde heure hora ore uur час часа часов"},
     {1e3,
      "k thousand tausend mil mille mila duizend tusen tusind tuhat tys tysi tisíc ezer bin ribu "
      "nghìn тыс тысяч тис тисяч хил хиляд χιλ χιλιά ألف آلاف אלף هزار हज़ार 千 천 "
      "kilo kiló quilo кило km kg kb ko км кг t ton tons tonne 公 キ"},
     {1e4, "万 萬 만"},
     {1e5, "lakh लाख"},
     {1e6,
      "m mn mln mio mb mo mill milio milió milhõ milhã miljo milyon juta triệu "
      "млн миллион милион мільйон εκατ مليون ملايين מיליון میلیون 百 백"},
     {1e7, "crore करोड़ 千 천"},
     {1e8, "亿 億 억"},
     {1e9,
      "b bn gb go billion bilhõ bilhã mrd md mld milliar miliar miljar milyar mil tỷ "
      "млрд миллиард милиард мільярд δισ δισεκ مليار מיליארד میلیارد अरब"},
     {1e12, "tn tb trill trilh billion billon billón bilion biljo трлн трилл 兆 조"}}};

}  // namespace

std::vector<double> scales_named_by(std::string_view rest) {
  const std::string word = first_word(rest);
  std::vector<double> named{1};
  for (std::size_t best = 0; const auto& [scale, stems] : scales) {
    const std::size_t fit = longest_fit(word, stems);
    if (fit > best) named.clear();
    if (fit > 0 && fit >= best) named.push_back(scale);
    best = std::max(best, fit);
  }
  return named;
}

bool names_time(std::string_view rest) {
  const bool has_minutes =
      rest.starts_with(':') && text::is_digit(text::first_character(rest.substr(1)));
  return has_minutes ||
         longest_fit(first_word(rest), "p pm o h uhr uur heure hora ч часов 時 时 点 點 시") > 0;
}

bool is_converted(double value, std::string_view rest, double metric, std::string_view its_rest) {
  if (longest_fit(first_word(its_rest),
                  "ft foot feet fuss pied pies piedi футов inch zoll pouce pulgada дюйм "
                  "mile meile milla мили миль yard lb lbs pound pfund livre libra фунт gallon") > 0)
    return false;
  // The size of each in metres, square metres, litres, grams or kilometres an hour.
  static constexpr std::array<std::pair<std::string_view, double>, 13> units{
      {{"inch \" ″ ”", 0.0254},
       {"ft foot feet ' ′", 0.3048},
       {"yd yard yards", 0.9144},
       {"mi mile miles mph", 1609.3},
       {"acre acres", 0.4047},
       {"sq squar", 0.0929},
       {"sq squar", 2.59},
       {"gal gallo", 3.785},
       {"gal gallo", 4.546},
       {"pint pints", 0.52},
       {"cup cups", 0.24},
       {"oz ounce fl", 28.9},
       {"lb lbs pound", 453.6}}};
  const std::string unit = first_word(rest);
  if (longest_fit(unit, "° °f f degre fahre ℉") > 0 && std::abs((value - 32) / 1.8 - metric) <= 5)
    return true;
  return std::ranges::any_of(units, [&](const auto& each) {
    if (longest_fit(unit, each.first) == 0) return false;
    // Translators round, and choose the prefix that suits the size.
    return std::ranges::any_of(std::array{1e-3, 1.0, 1e2, 1e3}, [&](double prefix) {
      return std::abs(value * each.second * prefix - metric) <= 0.12 * metric;
    });
  });
}

}  // namespace interlin::aligner
