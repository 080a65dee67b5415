#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "interlin/aligner/model.hpp"

// How a bitext translates given phrases.

namespace interlin::aligner {

/// One place where a phrase occurs.
struct Occurrence {
  /// The record's id, or else its number from 1.
  std::string id;
  TextPair text;
  /// Where the phrase and what it is linked to start and end, in characters. The latter is empty
  /// if nothing is linked to it.
  BySide<std::pair<std::size_t, std::size_t>> spans;
};

/// One way to translate a phrase, in all its inflections.
struct Rendering {
  /// Empty for the places where no translation was found.
  std::string translation;
  std::size_t count = 0;
  std::vector<Occurrence> occurrences;
};

struct ConcordanceOptions {
  /// The phrase is in the target language.
  bool reverse = false;
  /// The most occurrences that are kept of each rendering. None: all.
  std::optional<std::size_t> examples = {};
};

inline OptionTable table_of(ConcordanceOptions& options) {
  return {option::flag("reverse", options.reverse, "the phrase is in the target language"),
          option::integer("examples", "N", options.examples, {0},
                          "the most pairs for each translation (default: all)")};
}

/// The commonest first. Inflected forms are found too, and letter case counts only in acronyms.
std::vector<Rendering> concordance(const Bitext& bitext, const std::string& phrase,
                                   const ModelSource& model = {},
                                   const ConcordanceOptions& options = {},
                                   const Execution& execution = {});

/// A bitext that is aligned once, for many look-ups. Copies share it, and several threads may call.
class Concordancer {
 public:
  explicit Concordancer(const Bitext& bitext, const ModelSource& model = {},
                        const Execution& execution = {});

  /// As `concordance`.
  std::vector<Rendering> look_up(const std::string& phrase,
                                 const ConcordanceOptions& options = {}) const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

/// A place where a glossary's term has none of its translations, or a forbidden one.
struct Departure {
  std::string term;
  std::vector<std::string> expected;
  /// What stands there instead, or empty.
  std::string found;
  /// That is the term itself.
  bool is_untranslated = false;
  Occurrence occurrence;
  /// What was found is a translation that the glossary's file rules out.
  bool is_forbidden = false;
};

/// A CSV, XLSX, TSV or TBX file; or terms with their translations. A term may come with several.
using Glossary = std::variant<std::string, std::vector<TextPair>>;

/// In the order of the pairs. Inflected forms and compounds of a translation are no departures.
std::vector<Departure> check(const Bitext& bitext, const Glossary& glossary,
                             const ModelSource& model = {}, const Execution& execution = {});

/// `text` is for reading, with both spans in double brackets.
enum class UsageFormat { text, tsv, csv, jsonl, xlsx };

inline const Names<UsageFormat> usage_format_names = {{"text", UsageFormat::text},
                                                      {"tsv", UsageFormat::tsv},
                                                      {"csv", UsageFormat::csv},
                                                      {"xlsx", UsageFormat::xlsx},
                                                      {"jsonl", UsageFormat::jsonl}};

struct UsageOutput {
  std::string path = "-";
  /// None: as the extension says, or else `text`.
  std::optional<UsageFormat> format = {};
};

inline OptionTable table_of(UsageOutput& output) {
  return {option::main_output(output.path, "the list"),
          option::output_format(output.format, usage_format_names,
                                "its format (default: as its extension says, or text)")};
}

void write_concordance(const Bitext& bitext, const std::string& phrase, const UsageOutput& output,
                       const ModelSource& model = {}, const ConcordanceOptions& options = {},
                       const Execution& execution = {});
/// Returns the number of departures.
std::size_t write_check(const Bitext& bitext, const Glossary& glossary, const UsageOutput& output,
                        const ModelSource& model = {}, const Execution& execution = {});

}  // namespace interlin::aligner
