#include <utility>

#include <absl/container/flat_hash_set.h>
#include <fmt/core.h>

#include "aligner/formats/formats.hpp"
#include "aligner/formats/languages.hpp"
#include "aligner/formats/po_reader.hpp"
#include "interlin/segment/markup.hpp"
#include "interlin/text/breaker.hpp"
#include "interlin/text/hash.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

struct NumberForms {
  std::string_view singular;
  /// Empty where the entry has only one form.
  std::string_view plural;
};

NumberForms number_forms(const PoEntry& entry) {
  const std::vector<std::string>& forms = entry.translations;
  // Languages with six forms, such as Arabic, start with zero, one, two and a few.
  if (forms.size() >= 6) return {forms[1], forms[3]};
  return {forms[0], forms.size() > 1 ? forms[1] : std::string_view()};
}

class PoRecords : public RecordReader {
 public:
  explicit PoRecords(const BitextFiles& files) : entries_(files.paths.front(), files.encoding) {}

  bool next(Record& record) override {
    if (std::exchange(plural_is_due_, false)) {
      give(record, id_ + "/plural", entry_.plural_source.value_or(""), number_forms(entry_).plural);
      return true;
    }
    if (!find_usable_entry()) return false;
    const auto [singular, plural] = number_forms(entry_);
    plural_is_due_ = !plural.empty();
    give(record,
         fmt::format("{}{}{}", number_, entry_.context ? ":" : "", entry_.context.value_or("")),
         entry_.source, singular);
    return true;
  }

  std::string name() const override { return entries_.name(); }
  std::string place() const override { return fmt::format("entry {}", number_); }

  /// Messages are in English, by gettext's convention.
  BySide<std::string> languages() const override { return {"en", language_}; }

 private:
  bool find_usable_entry() {
    while (entries_.next(entry_)) {
      if (entry_.is_header() && language_.empty()) {
        language_ = canonical_tag(header_field(entry_.translations[0], "Language"));
      }
      if (entry_.source.empty()) continue;
      if (is_repeated()) {
        leave_out("repeated");
        continue;
      }
      ++number_;
      const std::string_view reason = objection();
      if (reason.empty()) return true;
      leave_out(reason);
    }
    return false;
  }

  /// Whether an earlier entry had the same context and source. The first stands.
  bool is_repeated() {
    const std::string key = entry_.context ? *entry_.context + '\4' + entry_.source : entry_.source;
    return !entry_.obsolete && !defined_.insert(text::hash_of(key)).second;
  }

  /// Why the entry is left out, or nothing.
  std::string_view objection() const {
    if (entry_.obsolete) return "obsolete";
    if (text::trim(number_forms(entry_).singular).empty()) return "untranslated";
    if (entry_.fuzzy) return "fuzzy";
    return entry_.source == "translator-credits" ? "not for translation" : "";
  }

  void give(Record& record, std::string id, std::string_view source, std::string_view target) {
    if (!text::is_valid_utf8(id) || !text::is_valid_utf8(source) || !text::is_valid_utf8(target)) {
      throw Error(fmt::format("{}: {}: its escapes spell invalid UTF-8; write the characters",
                              name(), place()));
    }
    id_ = std::move(id);
    source_ = source;
    target_ = target;
    segment::remove_mnemonics(source_, target_);
    record = {.id = id_, .source = text::trim(source_), .target = text::trim(target_)};
  }

  PoReader entries_;
  PoEntry entry_;
  bool plural_is_due_ = false;
  std::size_t number_ = 0;
  std::string language_;
  absl::flat_hash_set<std::uint64_t> defined_;
  std::string id_;
  std::string source_;
  std::string target_;
};

}  // namespace

std::unique_ptr<RecordReader> open_po(const BitextFiles& files) {
  return std::make_unique<PoRecords>(files);
}

}  // namespace interlin::aligner
