#include "aligner/bitext/term_base.hpp"

#include <algorithm>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

constexpr std::string_view forbidding =
    "deprecated superseded forbidden prohibited banned rejected obsolete outdated blacklist avoid "
    "wrong incorrect disallowed notrecommended notapproved notallowed notpermitted nottobeused "
    "donotuse dontuse nouse neveruse verboten veraltet abgelehnt nichtverwenden interdit "
    "deconseille "
    "rejete prohibido obsoleto vietato proibido verboden запрещ 禁止 禁用 使用禁止";
constexpr std::string_view allowing =
    "approved preferred admitted allowed accepted permitted recommended standard legal regulated "
    "valid verified confirmed reviewed final official active new draft proposed pending suggested "
    "candidate provisional unprocessed ok use bevorzugt erlaubt zulassig freigegeben approuve "
    "admis "
    "prefere aprobado preferido admitido approvato aprovado";

std::string bare_letters(std::string_view text) {
  std::string letters = text::fold_accents(text);
  std::erase_if(letters,
                [](char byte) { return std::string_view(" -_'!.?").find(byte) != SIZE_MAX; });
  if (const std::size_t at = letters.find("\u2019"); at != std::string::npos) letters.erase(at, 3);
  return letters;
}

}  // namespace

TermStatus status_named(std::string_view text) {
  const std::string letters = bare_letters(text::trim(text));
  const auto starts_as_one_of = [&](std::string_view list) {
    return std::ranges::any_of(text::split(list, ' '),
                               [&](auto word) { return letters.starts_with(word); });
  };
  if (starts_as_one_of(forbidding)) return TermStatus::forbidden;
  return letters.empty() || starts_as_one_of(allowing) ? TermStatus::allowed : TermStatus::unknown;
}

TermStatus status_in(std::string_view text) {
  const std::string whole = bare_letters(text::trim(text));
  const std::string letters = whole.substr(0, whole.find("term"));
  if (text::is_among(letters, forbidding)) return TermStatus::forbidden;
  return text::is_among(letters, allowing) ? TermStatus::allowed : TermStatus::unknown;
}

bool says_yes(std::string_view cell) {
  return text::is_among(text::fold_case(text::trim(cell)),
                        "true yes y 1 x ja wahr oui vrai sí ✓ ✔");
}

bool says_no(std::string_view cell) {
  return text::is_among(text::fold_case(text::trim(cell)), "false no n 0 - nein falsch non faux");
}

}  // namespace interlin::aligner
