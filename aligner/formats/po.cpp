#include <utility>

#include <absl/container/flat_hash_set.h>
#include <fmt/core.h>

#include "aligner/formats/formats.hpp"
#include "aligner/formats/languages.hpp"
#include "aligner/formats/plural_forms.hpp"
#include "aligner/formats/po_reader.hpp"
#include "aligner/formats/software_strings.hpp"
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
  CatalogueRecords(std::unique_ptr<Catalogue> entries, bool keep_whole)
      : entries_(std::move(entries)), keeps_whole_(keep_whole) {}

  bool next(Record& record) override {
    if (due_.empty() && !read_usable_entry()) return false;
    current_ = std::move(due_.back());
    due_.pop_back();
    record = {.id = current_.id,
              .source = text::trim(current_.source),
              .target = text::trim(current_.target),
              .plural = current_.plural,
              .whole = current_.whole,
              .frame = current_.frame};
    return true;
  }

  std::string name() const override { return entries_->name(); }
  std::string place() const override { return fmt::format("entry {}", number_); }
  BySide<std::string> languages() const override { return languages_; }
  std::string closing_frame() const override { return header_; }

 private:
  struct Pair {
    std::string id;
    std::string source;
    std::string target;
    std::string plural = {};
    std::string whole = {};
    std::string frame = {};
  };

  bool read_usable_entry() {
    for (PoEntry entry; entries_->next(entry);) {
      if (entry.is_header() && !entry.obsolete) read_header(entry);
      if (entry.source.empty()) continue;
      if (is_repeated(entry)) {
        leave_out("repeated");
        continue;
      }
      ++number_;
      const std::string_view objection = make_pairs(entry);
      if (objection.empty()) return true;
      leave_out(objection);
      due_.clear();
    }
    return false;
  }

  void read_header(const PoEntry& entry) {
    const std::string& header = entry.translations.front();
    const std::string source = tag_of_locale(header_field(header, "X-Source-Language"));
    languages_ = {source.empty() ? "en" : source, tag_of_locale(header_field(header, "Language"))};
    singular_form_ = plural_form(header_field(header, "Plural-Forms"), 1);
    plural_form_ = plural_form(header_field(header, "Plural-Forms"), several);
    if (keeps_whole_ && !std::exchange(has_header_, true)) header_ = po_text(entry);
  }

  /// Whether an earlier entry had the same context, source and translation.
  bool is_repeated(const PoEntry& entry) {
    const std::string key = fmt::format("{}\4{}\4{}", entry.context.value_or(""), entry.source,
                                        entry.translations.front());
    return !entry.obsolete && !defined_.insert(text::hash_of(key)).second;
  }

  /// Fills `due_`, or says why the entry is left out.
  std::string_view make_pairs(const PoEntry& entry) {
    if (entry.obsolete) return "obsolete";
    const std::string id =
        fmt::format("{}{}{}", number_, entry.context ? ":" : "", entry.context.value_or(""));
    const std::vector<std::string>& forms = entry.translations;
    const auto add = [&](const std::string& its_id, const std::string& source, std::size_t form) {
      if (form < forms.size() && !text::trim(forms[form]).empty())
        due_.push_back(
            {its_id, source, forms[form], its_id == id ? entry.plural_source.value_or("") : ""});
    };
    if (entry.plural_source) {
      if (!plural_form_ && forms.size() > 2) return "with plural forms but no Plural-Forms";
      const std::size_t singular = singular_form_.value_or(0);
      const std::size_t plural = plural_form_.value_or(forms.size() - 1);
      add(id + "/plural", *entry.plural_source, plural);
      // A language's only form translates the plural, which has the number in it.
      if (singular != plural) add(id, entry.source, singular);
    } else {
      add(id, entry.source, 0);
    }
    if (due_.empty()) return "untranslated";
    if (entry.fuzzy) return "fuzzy";
    if (entry.source == "translator-credits" || entry.source == "translator_credits")
      return "not for translation";
    for (Pair& pair : due_) {
      require_utf8(pair);
      const std::string_view objection = prepare_software_string(pair.source, pair.target);
      if (!objection.empty()) return objection;
    }
    if (keeps_whole_) due_.back().whole = po_text(entry);
    due_.back().frame = std::exchange(header_, {});
    return {};
  }

  void require_utf8(const Pair& pair) const {
    if (text::is_valid_utf8(pair.id) && text::is_valid_utf8(pair.source) &&
        text::is_valid_utf8(pair.target))
      return;
    throw Error(fmt::format("{}: {}: its escapes spell invalid UTF-8; write the characters", name(),
                            place()));
  }

  std::unique_ptr<Catalogue> entries_;
  bool keeps_whole_;
  bool has_header_ = false;
  std::string header_;  // Until it has been given as a frame.
  /// Messages are in English, by gettext's convention.
  BySide<std::string> languages_{"en", ""};
  std::optional<std::uint64_t> singular_form_;
  std::optional<std::uint64_t> plural_form_;
  std::size_t number_ = 0;
  absl::flat_hash_set<std::uint64_t> defined_;
  std::vector<Pair> due_;  // The entry's pairs, last first.
  Pair current_;
};

}  // namespace

std::unique_ptr<RecordReader> open_po(const BitextFiles& files) {
  return std::make_unique<CatalogueRecords>(
      std::make_unique<PoReader>(files.paths.front(), files.encoding), files.keep_whole);
}

std::unique_ptr<RecordReader> open_mo(const BitextFiles& files) {
  return std::make_unique<CatalogueRecords>(open_mo_catalogue(files.paths.front(), files.encoding),
                                            files.keep_whole);
}

}  // namespace interlin::aligner
