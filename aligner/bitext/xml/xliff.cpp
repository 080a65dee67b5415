#include <map>

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "aligner/bitext/xml/xml_records.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

std::string_view either(std::string_view first, std::string_view second) {
  return first.empty() ? second : first;
}

std::string primary_subtag(std::string_view tag) {
  return canonical_tag(tag.substr(0, tag.find_first_of("-_")));
}

/// The state of a segment of which two things are said.
State worse(State first, State second) { return second == State::pair ? first : second; }

State standard_state(std::string_view state) {
  if (text::is_among(state, "new initial needs-translation")) return State::not_started;
  return state.starts_with("needs-") ? State::fuzzy : State::pair;
}

/// What a memory or a machine suggests counts only once a person has confirmed it.
State qualified_state(std::string_view qualifier, std::string_view state) {
  if (qualifier.starts_with("rejected-")) return State::rejected;
  const bool is_guess = text::is_among(qualifier, "fuzzy-match id-match leveraged-mt") ||
                        qualifier.ends_with("-suggestion");
  return is_guess && !text::is_among(state, "translated signed-off final") ? State::fuzzy
                                                                           : State::pair;
}

/// Trados gives no level of confirmation to a segment that nobody has touched.
State trados_state(std::string_view level) {
  if (level.empty() || level == "Unspecified") return State::not_started;
  if (level.starts_with("Rejected")) return State::rejected;
  return level == "Draft" ? State::fuzzy : State::pair;
}

/// Of what memoQ fills in by itself, only an exact match from a memory is a translation.
State memoq_state(std::string_view status, std::string_view percent) {
  constexpr int exact = 100;
  if (status == "NotStarted") return State::not_started;
  if (status == "Rejected") return State::rejected;
  const bool is_inexact =
      status == "PreTranslated" && text::number_in<int>(percent).value_or(0) < exact;
  return is_inexact ||
                 text::is_among(status, "PartiallyEdited AssembledFromFragments MachineTranslated")
             ? State::fuzzy
             : State::pair;
}

/// XLIFF 1.2, whose pairs are `trans-unit` elements or their sentences, and XLIFF 2, whose pairs
/// are the `segment` elements of a `unit`.
class XliffRecords : public XmlRecords {
 public:
  explicit XliffRecords(const BitextFiles& files) : XmlRecords(files, "xliff") {}

 private:
  struct Pair {
    State state = State::pair;
    std::optional<std::size_t> source = {};
    std::optional<std::size_t> segmented_source = {};
    std::optional<std::size_t> target = {};
    std::string target_language = {};
  };

  void open(std::string_view element, std::string_view parent,
            const XmlAttributes& attributes) override {
    inherit_translatability(attributes["translate"]);
    if (element == "xliff" || element == "file") read_languages(attributes);
    if (element == "trans-unit" || element == "unit") {
      begin_unit(attributes["id"]);
      pairs_.clear();
      sentence_states_.clear();
    }
    if (!is_in_unit()) return;
    if (element == "trans-unit" || element == "segment") begin_pair(attributes);
    if (element == "seg" && parent == "seg-defs")
      sentence_states_[std::string(attributes["id"])] = trados_state(attributes["conf"]);
    if (pairs_.empty() || (parent != "trans-unit" && parent != "segment")) return;
    if (element == "source") pairs_.back().source = begin_text();
    if (element == "seg-source") pairs_.back().segmented_source = begin_text();
    if (element == "target") begin_target(attributes);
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

  void begin_pair(const XmlAttributes& attributes) {
    const bool is_locked =
        !translatable_.back() || attributes["restype"] == "x-gettext-domain-header";
    pairs_.push_back({is_locked ? State::not_for_translation
                                : worse(memoq_state(attributes["status"], attributes["percent"]),
                                        standard_state(attributes["state"]))});
  }

  void begin_target(const XmlAttributes& attributes) {
    std::string_view language = either(attributes["lang"], target_language_);
    // Some tools leave the template's language on the translation.
    if (primary_subtag(language) == primary_subtag(source_language_)) language = target_language_;
    Pair& pair = pairs_.back();
    pair.target = begin_text();
    pair.target_language = language == source_language_ ? undetermined_language : language;
    if (pair.state == State::not_for_translation) return;
    pair.state = worse(
        worse(pair.state, qualified_state(attributes["state-qualifier"], attributes["state"])),
        standard_state(attributes["state"]));
  }

  void close_unit(const std::string& id) override {
    suggest_source(source_language_);
    if (pairs_.size() == 1) split_into_sentences(pairs_.front());
    for (std::size_t number = 1; const Pair& pair : pairs_) {
      std::vector<Variant> variants;
      if (pair.source) variants.push_back({*pair.source, source_language_});
      if (pair.target) variants.push_back({*pair.target, pair.target_language});
      add_pairs(number == 1 ? id : fmt::format("{}/{}", text::first_characters(id, 200), number),
                variants, pair.state);
      ++number;
    }
  }

  /// Each sentence becomes a pair with a state of its own, if both sides are cut alike. Otherwise
  /// the unit is as good as its worst sentence.
  void split_into_sentences(Pair whole) {
    std::map<std::string_view, std::size_t> targets;
    std::vector<const SegmentedSentence*> sources;
    std::size_t target_count = 0;
    for (const SegmentedSentence& sentence : sentences()) {
      if (sentence.whole == whole.segmented_source) sources.push_back(&sentence);
      if (sentence.whole != whole.target) continue;
      targets[sentence.id] = sentence.text;
      ++target_count;
      if (text_at(sentence.text).text.empty()) pairs_.front().state = State::partly_translated;
    }
    for (const auto& [id, state] : sentence_states_)
      pairs_.front().state = worse(pairs_.front().state, state);
    if (!whole.segmented_source || !whole.target || sources.empty() ||
        has_loose_words(*whole.segmented_source) || has_loose_words(*whole.target))
      return;

    std::vector<Pair> split;
    for (const SegmentedSentence* source : sources) {
      Pair& pair = split.emplace_back(whole);
      pair.source = source->text;
      const auto target = targets.extract(source->id);
      pair.target = target ? std::optional(target.mapped()) : std::nullopt;
      target_count -= target ? 1 : 0;
      // Trados names the halves of a sentence that was split "1 a" and "1 b".
      const auto state = sentence_states_.find(absl::StrReplaceAll(source->id, {{"_x0020_", " "}}));
      if (state != sentence_states_.end()) pair.state = worse(state->second, pair.state);
    }
    if (target_count == 0) pairs_ = std::move(split);
  }

  std::string source_language_ = "x-source";
  std::string target_language_{undetermined_language};
  std::vector<bool> translatable_{true};  // For the document, and then each open element.
  std::vector<Pair> pairs_;
  std::map<std::string, State> sentence_states_;
};

}  // namespace

std::unique_ptr<RecordReader> open_xliff(const BitextFiles& files) {
  return std::make_unique<XliffRecords>(files);
}

}  // namespace interlin::aligner
