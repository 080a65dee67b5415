// Prints the features of a bitext's terms and of their translations' forms, for fit_terms.py.
//
//     term_features BITEXT SOURCE_LANGUAGE TARGET_LANGUAGE [TAGGER]

#include <exception>
#include <iostream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "aligner/glossary/terms/term_list.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "interlin/tagger.hpp"

namespace {

using namespace interlin;
using namespace interlin::aligner;
using Json = nlohmann::ordered_json;

Json by_name(const auto& features, const auto& weights) {
  Json values;
  for (const auto& each : weights) values[each.name] = features.*each.feature;
  return values;
}

void print_features(const std::vector<std::string>& arguments) {
  const Bitext bitext = Bitext::of_files({arguments[0]});
  BitextRun run(bitext, {}, {}, {.tokenisation = Tokenisation::words, .calibrates_scores = true});
  LinkedCorpus::Options options{.languages = {arguments[1], arguments[2]}};
  if (arguments.size() > 3)
    options.annotators.source = annotator_of(tagger::Tagger::load(arguments[3]));
  const StoredBitext& stored = run.store(Keep::records);
  LinkedCorpus corpus(stored, run.model(), options, {});
  const TermList list(corpus, Side::source, {}, 2);
  for (const Term& term : list.terms()) {
    const text::WordId phrase = term.phrases.front();
    const std::string_view key = list.phrases().key(phrase);
    const Term alone{{phrase}, list.ranker().rank(key, list.forms_of(phrase))};
    Json forms = Json::array();
    for (const Translation& translation : alone.translations) {
      const auto features = list.ranker().describe(key, translation);
      for (std::size_t index = 0; index < features.size(); ++index) {
        forms.push_back({translation.forms[index]->spelling.leader.text(corpus.words.target),
                         by_name(features[index], form_weights)});
      }
    }
    const RunSpelling spelling = list.spelling_of(phrase);
    std::cout << Json{{"term", key},
                      {"lemmas", corpus.words.source.bases(spelling.ids())},
                      {"features", by_name(list.describe(alone), term_weights)},
                      {"forms", forms}}
              << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) try {
  if (count < 4) throw UsageError("give a bitext and its two languages");
  print_features({arguments + 1, arguments + count});
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
