#include <fmt/core.h>

#include "aligner/formats/xml_records.hpp"

namespace interlin::aligner {
namespace {

std::string_view either(std::string_view first, std::string_view second) {
  return first.empty() ? second : first;
}

std::string primary_subtag(std::string_view tag) {
  return canonical_tag(tag.substr(0, tag.find_first_of("-_")));
}

/// XLIFF 1.2, whose pairs are `trans-unit` elements, and XLIFF 2, whose pairs are the `segment`
/// elements of a `unit`.
class XliffRecords : public XmlRecords {
 public:
  explicit XliffRecords(const BitextFiles& files)
      : XmlRecords(files, "xliff"), keeps_whole_(files.keep_whole && !files.keep_markup) {}

 private:
  void open(std::string_view element, std::string_view parent,
            const XmlAttributes& attributes) override {
    inherit_translatability(attributes["translate"]);
    if (element == "xliff" || element == "file") {
      read_languages(attributes);
    } else if (element == "trans-unit") {
      begin_unit(attributes["id"]);
      if (!translatable_.back() || attributes["restype"] == "x-gettext-domain-header") {
        reject_unit("not for translation");
      }
      check_memoq_status(attributes["status"]);
    } else if (element == "seg" && parent == "seg-defs") {
      check_trados_status(attributes["conf"]);
    } else if (element == "unit") {
      if (keeps_whole_)
        throw UsageError(name() +
                         ": XLIFF 2 is not written; name a .tmx file for the pairs that are kept");
      unit_id_ = attributes["id"];
      segment_count_ = 0;
    } else if (element == "segment") {
      begin_segment(attributes);
    } else if (parent == "trans-unit" || parent == "segment") {
      if (element == "source") begin_text(source_language_);
      if (element == "target") begin_target(attributes);
    }
  }

  /// A file or a group speaks for the units inside it, unless they say otherwise.
  void inherit_translatability(std::string_view translate) {
    translatable_.resize(depth());
    translatable_.push_back(translate.empty() ? translatable_.back() : translate != "no");
  }

  void read_languages(const XmlAttributes& attributes) {
    source_language_ = std::string(
        either(either(attributes["srcLang"], attributes["source-language"]), source_language_));
    target_language_ = std::string(
        either(either(attributes["trgLang"], attributes["target-language"]), target_language_));
  }

  void begin_segment(const XmlAttributes& attributes) {
    begin_unit(++segment_count_ == 1 ? unit_id_ : fmt::format("{}/{}", unit_id_, segment_count_));
    if (!translatable_.back()) reject_unit("not for translation");
    check_state(attributes["state"]);
  }

  void begin_target(const XmlAttributes& attributes) {
    std::string_view language = either(attributes["lang"], target_language_);
    suggest_source(source_language_);
    // Some tools leave the template's language on the translation.
    if (primary_subtag(language) == primary_subtag(source_language_)) language = target_language_;
    begin_text(language == source_language_ ? undetermined_language : language);
    check_qualifier(attributes["state-qualifier"], attributes["state"]);
    check_state(attributes["state"]);
  }

  /// What a memory or a machine suggests counts only once a person has confirmed it.
  void check_qualifier(std::string_view qualifier, std::string_view state) {
    const bool is_confirmed = state == "translated" || state == "signed-off" || state == "final";
    const bool is_guess = qualifier == "fuzzy-match" || qualifier == "id-match" ||
                          qualifier == "leveraged-mt" || qualifier.ends_with("-suggestion");
    if (is_guess && !is_confirmed) reject_unit("fuzzy");
    if (qualifier.starts_with("rejected-")) reject_unit("rejected");
  }

  void check_trados_status(std::string_view status) {
    if (status == "Draft") reject_unit("fuzzy");
    if (status.starts_with("Rejected")) reject_unit("rejected");
  }

  void check_memoq_status(std::string_view status) {
    if (status == "PartiallyEdited" || status == "AssembledFromFragments" ||
        status == "MachineTranslated")
      reject_unit("fuzzy");
    if (status == "Rejected") reject_unit("rejected");
  }

  void check_state(std::string_view state) {
    if (state == "new" || state == "initial" || state == "needs-translation") {
      reject_unit("untranslated");
    } else if (state.starts_with("needs-")) {
      reject_unit("fuzzy");
    }
  }

  bool keeps_whole_;
  std::string source_language_ = "x-source";
  std::string target_language_{undetermined_language};
  std::string unit_id_;
  std::vector<bool> translatable_{true};  // For the document, and then each open element.
  std::size_t segment_count_ = 0;
};

}  // namespace

std::unique_ptr<RecordReader> open_xliff(const BitextFiles& files) {
  return std::make_unique<XliffRecords>(files);
}

}  // namespace interlin::aligner
