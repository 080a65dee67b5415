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

/// The first word, in small letters. It is cut short, so that its ending does not count.
std::string first_stem(std::string_view rest) {
  constexpr std::size_t letters = 5;
  rest = text::trim_start(rest.substr(rest.starts_with('-') ? 1 : 0));
  const char32_t first = text::first_character(rest);
  const bool is_alone = text::is_unspaced(first) || (first >= U'가' && first <= U'힣');
  std::string_view stem = text::first_characters(rest, 1);
  for (std::size_t count = 2; count <= letters && !is_alone; ++count) {
    const char32_t last = text::last_character(text::first_characters(rest, count));
    if (!text::is_letter(last) && !text::is_mark(last)) break;
    stem = text::first_characters(rest, count);
  }
  return text::fold_case(stem);
}

/// The stems of words for large numbers, and of the units that translators exchange for others.
constexpr std::array<std::pair<double, std::string_view>, 13> scales{
    {{1e-3, "milli mili milim milig milil милли mm mg ml мм мг мл 毫 ミ"},
     {1e-2, "% centi centí zenti санти cm cl см 厘"},
     {12, "year years yr"},
     {24, "day days"},
     {60, "h hr hrs hour hours min minut"},
     {1e3,
      "k thous tause mil mille mila duize tusen tusin tuhat tys tysię tisíc ezer bin ribu nghìn "
      "тыс тысяч тис тисяч хил хиляд χιλ χιλιά ألف آلاف אלף هزار हज़ार 千 천 "
      "kilo kilom kilog kiló quilo килом килог km kg км кг t ton tons tonne 公 キ"},
     {1e4, "万 萬 만"},
     {1e5, "lakh lakhs लाख"},
     {1e6,
      "m mn mln mio mill milli millo milló milio milió milhõ milhã miljo milyo juta triệu "
      "млн милли милио мільй εκατ εκατο مليون ملايي מיליו میلیو 百 백"},
     {1e7, "crore करोड़ 千 천"},
     {1e8, "亿 億 억"},
     {1e9,
      "b bn billi bilhõ bilhã mrd md mld milli milia milja milya mil tỷ "
      "млрд милли милиа мілья δισ δισεκ مليار מיליא میلیا अरब"},
     {1e12, "tn trill trilh billi billo billó bilio biljo трлн трилл 兆 조"}}};

}  // namespace

std::vector<double> scales_named_by(std::string_view rest) {
  const std::string stem = first_stem(rest);
  std::vector<double> named{1};
  for (const auto& [scale, stems] : scales) {
    if (text::is_among(stem, stems)) named.push_back(scale);
  }
  return named;
}

bool names_time(std::string_view rest) {
  const bool has_minutes =
      rest.starts_with(':') && text::is_digit(text::first_character(rest.substr(1)));
  return has_minutes ||
         text::is_among(first_stem(rest), "p pm o h uhr uur heure horas ч часов 時 时 点 點 시");
}

bool is_converted(double value, std::string_view rest, double metric) {
  // The size of each in metres, square metres, litres, grams or kilometres an hour.
  static constexpr std::array<std::pair<std::string_view, double>, 13> units{
      {{"in inch inche \" ″ ”", 0.0254},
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
  const std::string unit = first_stem(rest);
  if (text::is_among(unit, "° °f f degre fahre ℉") && std::abs((value - 32) / 1.8 - metric) <= 5)
    return true;
  return std::ranges::any_of(units, [&](const auto& each) {
    if (!text::is_among(unit, each.first)) return false;
    // Translators round, and choose the prefix that suits the size.
    return std::ranges::any_of(std::array{1e-3, 1.0, 1e2, 1e3}, [&](double prefix) {
      return std::abs(value * each.second * prefix - metric) <= 0.12 * metric;
    });
  });
}

}  // namespace interlin::aligner
