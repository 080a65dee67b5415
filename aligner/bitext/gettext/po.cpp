#include <utility>

#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/gettext/plural_forms.hpp"
#include "aligner/bitext/gettext/po_reader.hpp"
#include "aligner/bitext/languages.hpp"
#include "aligner/bitext/software_strings.hpp"
#include "interlin/text/hash.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

/// A count that takes the ordinary plural in every language: no dual, and no form for "a few".
constexpr std::uint64_t several = 5;

/// The tag for a header's `de_DE.UTF-8`, `sr@latin` or `German`. Empty if it names no language.
std::string tag_of_locale(std::string_view locale) {
  std::string tag = canonical_tag(locale.substr(0, locale.find_first_of(".@ ")));
  if (std::string named = language_named(tag); !named.empty()) return named;
  const std::size_t code_end = std::min(tag.find('-'), tag.size());
  if (code_end < 2 || code_end > 3) return {};
  if (locale.ends_with("@latin") || locale.ends_with("@Latn")) tag.insert(code_end, "-latn");
  if (locale.ends_with("@cyrillic")) tag.insert(code_end, "-cyrl");
  return tag;
}

class CatalogueRecords : public RecordReader {
 public:
  explicit CatalogueRecords(std::unique_ptr<Catalogue> entries) : entries_(std::move(entries)) {}

  bool next(Record& record) override {
    if (is_finished_) return false;
    is_finished_ = !entries_->next(entry_);
    parsed_.texts.clear();
    parsed_.pairs.clear();
    parsed_.bytes = is_finished_ ? entries_->rest() : std::move(entry_.bytes);
    if (!is_finished_ && !entry_.is_header()) {
      add_pairs();
    } else if (!is_finished_ && !entry_.obsolete) {
      read_header(entry_.translations.front());
    }
    record = record_of(parsed_);
    return true;
  }

  std::string name() const override { return entries_->name(); }
  std::string place() const override { return fmt::format("entry {}", number_); }
  BySide<std::string> languages() const override { return languages_; }

 private:
  void read_header(const std::string& header) {
    const std::string source = tag_of_locale(header_field(header, "X-Source-Language"));
    languages_ = {source.empty() ? "en" : source, tag_of_locale(header_field(header, "Language"))};
    singular_form_ = plural_form(header_field(header, "Plural-Forms"), 1);
    plural_form_ = plural_form(header_field(header, "Plural-Forms"), several);
  }

  /// Whether an earlier entry had the same context, source and translation.
  bool is_repeated() {
    const std::string key = fmt::format("{}\4{}\4{}", entry_.context.value_or(""), entry_.source,
                                        entry_.translations.front());
    return !entry_.obsolete && !defined_.insert(text::hash_of(key)).second;
  }

  /// What holds for all of the entry's pairs.
  State state_of_entry() {
    if (is_repeated()) return State::repeated;
    ++number_;
    if (entry_.obsolete) return State::obsolete;
    if (entry_.plural_source && !plural_form_ && entry_.translations.size() > 2)
      return State::no_plural_rule;
    if (entry_.fuzzy) return State::fuzzy;
    return text::is_among(entry_.source, "translator-credits translator_credits")
               ? State::not_for_translation
               : State::pair;
  }

  void add_pairs() {
    const State state = state_of_entry();
    const std::string id =
        fmt::format("{}{}{}", number_, entry_.context ? ":" : "", entry_.context.value_or(""));
    require_utf8(id);
    std::vector<std::string>& forms = entry_.translations;
    if (!entry_.plural_source) return add(id, entry_.source, &forms.front(), state);

    const std::size_t singular = singular_form_.value_or(0);
    const std::size_t plural = plural_form_.value_or(forms.size() - 1);
    const auto form_at = [&](std::size_t form) {
      return form < forms.size() ? &forms[form] : nullptr;
    };
    // A language's only form translates the plural, which has the number in it.
    add(id, entry_.source, singular == plural ? nullptr : form_at(singular), state);
    parsed_.pairs.back().is_singular = true;
    if (singular == plural) parsed_.pairs.back().state = State::other_plural_form;
    add(id + "/plural", *entry_.plural_source, form_at(plural), state);
    for (std::size_t form = 0; form < forms.size(); ++form) {
      if (form == singular || form == plural || forms[form].empty()) continue;
      parsed_.pairs.push_back(
          {fmt::format("{}/{}", id, form), {{}, take(forms[form])}, State::other_plural_form});
    }
  }

  void add(const std::string& id, std::string& source, std::string* target, State state) {
    std::string nothing;
    const std::size_t first = take(source);
    take(target != nullptr ? *target : nothing);
    ParsedRecord::Text& own = parsed_.texts[first];
    ParsedRecord::Text& other = parsed_.texts[first + 1];
    if (state != State::repeated && state != State::obsolete && (is_blank(own) || is_blank(other)))
      state = State::empty_side;
    if (state == State::pair) {
      shortcuts_.mark(own, other);
      state = state_of_message(own, other);
    }
    parsed_.pairs.push_back({id, {first, first + 1}, state});
  }

  /// Returns its place among the record's texts.
  std::size_t take(std::string& text) {
    require_utf8(text);
    parsed_.texts.push_back({std::move(text)});
    return parsed_.texts.size() - 1;
  }

  void require_utf8(std::string_view text) const {
    if (text::is_valid_utf8(text)) return;
    throw Error(fmt::format("{}: {}: its escapes spell invalid UTF-8; write the characters", name(),
                            place()));
  }

  std::unique_ptr<Catalogue> entries_;
  bool is_finished_ = false;
  /// Messages are in English, by gettext's convention.
  BySide<std::string> languages_{"en", ""};
  std::optional<std::uint64_t> singular_form_;
  std::optional<std::uint64_t> plural_form_;
  std::size_t number_ = 0;
  absl::flat_hash_set<std::uint64_t> defined_;
  ShortcutFinder shortcuts_;
  PoEntry entry_;
  ParsedRecord parsed_;
};

}  // namespace

std::unique_ptr<RecordReader> open_po(const BitextFiles& files) {
  return std::make_unique<CatalogueRecords>(
      std::make_unique<PoReader>(files.paths.front(), files.options.encoding));
}

std::unique_ptr<RecordReader> open_mo(const BitextFiles& files) {
  return std::make_unique<CatalogueRecords>(
      open_mo_catalogue(files.paths.front(), files.options.encoding));
}

}  // namespace interlin::aligner
