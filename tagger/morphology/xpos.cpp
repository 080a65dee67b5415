#include "tagger/morphology/xpos.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "interlin/text/unicode.hpp"
#include "tagger/model/counts.hpp"

namespace interlin::tagger {
namespace {

constexpr std::size_t most_xpos_candidates = 40;
constexpr float least_xpos_share = 0.0005F;
/// A word that is seen this often with its bundle, or less, stands for unknown ones in training.
constexpr float rare_with_bundle = 2;
constexpr classifier::FittingOptions xpos_fitting{
    .epochs = 3, .rate = 0.15F, .dropout = 0.1F, .margin = 0, .most_rows = 1 << 18};

void describe_for_xpos(std::span<const Token> tokens, std::size_t step, std::string_view form,
                       Bundle bundle, std::vector<Feature>& features) {
  const auto at = [&](std::size_t index) {
    return index < tokens.size() ? tokens[index] : Token();
  };
  const Token& own = tokens[step];
  const Token before = at(step - 1);
  const Token after = at(step + 1);
  features = {conjoin("bundle"_f, bundle, own.kind),
              conjoin("word"_f, own.key, own.tag),
              conjoin("suffix"_f, own.suffix, own.tag),
              conjoin("short suffix"_f, own.short_suffix, own.tag),
              conjoin("last"_f, feature_of(text::last_characters(form, 1)), own.tag),
              conjoin("first"_f, feature_of(text::first_characters(form, 1)), own.tag),
              conjoin("prefix"_f, feature_of(text::first_characters(form, 2)), own.tag),
              conjoin("length"_f, std::min<std::size_t>(form.size(), 16), own.short_suffix),
              conjoin("word -1"_f, before.key),
              conjoin("word +1"_f, after.key),
              conjoin("suffix -1"_f, before.short_suffix),
              conjoin("suffix +1"_f, after.short_suffix),
              conjoin("tags"_f, before.tag, own.tag, after.tag),
              conjoin("tags behind"_f, at(step - 2).tag, before.tag, own.tag),
              conjoin("word, tag -1"_f, own.key, before.tag),
              conjoin("word, tag +1"_f, own.key, after.tag),
              conjoin("word, tags +1 +2"_f, own.key, after.tag, at(step + 2).tag)};
}

}  // namespace

XposModel XposModel::train(const BundleGuesser::KnownWords& evidence, text::Vocabulary names,
                           std::span<const std::vector<Analysis>> sentences,
                           std::span<const std::vector<Label>> labels) {
  if (names.size() == 0) return {};
  const WordList& words = evidence.words;
  std::vector<CountTable::Event> by_key;
  std::vector<CountTable::Event> by_bundle;
  std::size_t total = 0;
  for (std::size_t index = 0; index < sentences.size(); ++index) {
    total += sentences[index].size();
    for (std::size_t step = 0; step < sentences[index].size(); ++step) {
      const Analysis& word = sentences[index][step];
      const Label label = labels[index][step];
      if (label == no_word) continue;
      by_key.push_back({words.key_of_form[word.form], pair_of(word.bundle, label), 1});
      by_bundle.push_back({word.bundle, label, 1});
    }
  }
  XposModel model;
  if (2 * by_key.size() <= total) return model;
  model.names_ = std::move(names);
  model.by_key_ = CountTable(by_key);
  model.by_bundle_ = CountTable(by_bundle);

  classifier::Examples examples;
  classifier::Choice choice;
  std::vector<Token> tokens;
  for (std::size_t index = 0; index < sentences.size(); ++index) {
    tokens.clear();
    for (std::size_t step = 0; step < sentences[index].size(); ++step) {
      const Analysis& word = sentences[index][step];
      const WordId key = words.key_of_form[word.form];
      const bool is_rare = pairs_from(model.by_key_[key], word.bundle).total() <= rare_with_bundle;
      model.find_candidates(evidence.bundles, is_rare ? no_word : key, word.bundle,
                            choice.candidates);
      if (choice.candidates.size() < 2) continue;
      for (const Analysis& each : std::span(sentences[index]).subspan(tokens.size()))
        tokens.emplace_back(SpelledWord(words.forms[each.form], words),
                            evidence.bundles.tag(each.bundle));
      describe_for_xpos(tokens, step, words.forms[word.form], word.bundle, choice.features);
      examples.add(choice, labels[index][step]);
    }
  }
  model.weights_ = examples.fit(model.outcomes(), xpos_fitting);
  return model;
}

void XposModel::find_candidates(const Bundles& bundles, WordId key, Bundle bundle,
                                std::vector<Candidate>& candidates) const {
  candidates = pairs_from(by_key_[key], bundle).candidates();
  for (Candidate& candidate : candidates) candidate.label %= label_range;
  if (candidates.empty()) candidates = by_bundle_[bundle].candidates();
  if (candidates.empty())
    candidates = by_bundle_[bundles.first_of(bundles.tag(bundle))].candidates();
  if (candidates.size() < 2) return;
  keep_heaviest(candidates, most_xpos_candidates, least_xpos_share);
  normalise(candidates);
  for (Candidate& candidate : candidates) candidate.weight = std::log(candidate.weight);
}

Label XposModel::choose(std::span<const Token> tokens, std::size_t step, std::string_view form,
                        Bundle bundle, classifier::Choice& choice) const {
  describe_for_xpos(tokens, step, form, bundle, choice.features);
  return decide(weights_, choice);
}

/// Tags that are made of others, as Korean `NNG+JKS` is, share the weights of each.
classifier::Outcomes XposModel::outcomes() const {
  classifier::Outcomes outcomes(names_.size());
  text::Vocabulary parts;
  for (Label label = 0; label < names_.size(); ++label) {
    const std::string_view name = names_[label];
    if (const std::size_t plus = name.rfind('+'); plus != std::string_view::npos) {
      for (const std::string_view part : {name.substr(0, name.find('+') + 1), name.substr(plus)})
        outcomes.parts.add(names_.size() + parts.add(part));
    }
    outcomes.parts.close_row();
  }
  outcomes.columns += parts.size();
  return outcomes;
}

void XposModel::save(io::ModelWriter& writer) const {
  names_.save(writer);
  if (empty()) return;
  by_key_.save(writer);
  by_bundle_.save(writer);
  weights_.save_packed(writer);
}

XposModel XposModel::load(io::ModelReader& reader, const Bundles& bundles) {
  XposModel model;
  model.names_ = text::Vocabulary::load(reader);
  if (model.empty()) return model;
  const std::size_t count = model.names_.size();
  reader.require(count <= most_tags, "there are too many tags");
  for (Label label = 0; label < count; ++label)
    reader.require(is_tag_name(model.names_[label]), "a tag has no proper name");
  model.by_key_ = CountTable::load(reader, [&](std::uint32_t pair) {
    return pair / label_range < bundles.size() && pair % label_range < count;
  });
  model.by_bundle_ = CountTable::load(reader, [&](Label label) { return label < count; });
  model.weights_ = classifier::Weights::load_packed(reader, model.outcomes());
  return model;
}

}  // namespace interlin::tagger
