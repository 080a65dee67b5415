#include "tagger/morphology/lemmatiser.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <utility>

#include "interlin/classifier/random.hpp"
#include "interlin/text/personal_data.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/morphology/casing.hpp"
#include "tagger/morphology/edit.hpp"

namespace interlin::tagger {
namespace {

constexpr classifier::FittingOptions ranking_fit{
    .epochs = 4, .rate = 0.2F, .dropout = 0.3F, .margin = 1, .most_rows = 1 << 19};
constexpr classifier::FittingOptions casing_fit{
    .epochs = 4, .rate = 0.3F, .dropout = 0, .margin = 0, .most_rows = 1 << 16};
constexpr std::size_t longest_ending = 5;
constexpr std::size_t longest_end = 10;
constexpr std::size_t most_edits_per_end = 24;
constexpr std::size_t most_uses = 6;
/// A larger corpus gives the models only a share of its words.
constexpr std::size_t most_examples = 25'000;

using classifier::feature_of;
Feature feature_of(const Edit& edit) {
  return conjoin(feature_of(edit.old_start), feature_of(edit.new_start), feature_of(edit.old_end),
                 feature_of(edit.new_end));
}
Feature end_key(Label tag, std::string_view end) { return conjoin(feature_of(end), tag); }
Feature ending(std::string_view text, std::size_t size) {
  return conjoin(feature_of(text::last_characters(text, size)), size);
}

std::u32string digits_of(std::string_view word) {
  std::u32string digits = text::characters_of(word);
  std::erase_if(digits, std::not_fn(text::is_digit));
  return digits;
}

/// The logarithm of a count, without the case that is asked about.
Feature magnitude(const absl::flat_hash_map<Feature, std::uint32_t>& counts, Feature key,
                  bool counts_itself) {
  const auto found = counts.find(key);
  return found == counts.end() ? 0 : std::bit_width(found->second - (counts_itself ? 1 : 0));
}

bool is_same(const Analysis& analysis, const Analysis* other) {
  return other != nullptr && analysis.form == other->form && analysis.bundle == other->bundle;
}

}  // namespace

void Lemmatiser::forget_if(const std::function<bool(std::string_view)>& test,
                           const KnownWords& evidence) {
  lemmas_ = text::with_stand_ins(lemmas_, test);
  edits_ = {};
  edits_by_end_.clear();
  edit_counts_.clear();
  ending_counts_.clear();
  uses_.clear();
  index(evidence);
}

bool Lemmatiser::has_lemma(const Analysis& analysis) const {
  return analysis.lemma != no_word && !text::is_stand_in(lemmas_[analysis.lemma]);
}

void Lemmatiser::add_use(const std::string& lemma, const Analysis& analysis,
                         const KnownWords& evidence) {
  std::vector<Analysis>& uses = uses_[lemma];
  if (uses.size() == most_uses) return;
  const auto tag_of = [&](const Analysis& use) { return evidence.bundles.tag(use.bundle); };
  if (std::ranges::count(uses, tag_of(analysis), tag_of) == 0) {
    for (std::size_t size = 2; size <= longest_ending; ++size)
      ++ending_counts_[conjoin(ending(lemma, size), tag_of(analysis))];
  }
  uses.push_back(analysis);
}

void Lemmatiser::index(const KnownWords& evidence) {
  absl::flat_hash_map<Feature, std::uint32_t> by_tag;
  for (const Analysis& analysis : evidence.analyses.all()) {
    if (analysis.lemma == no_word) continue;
    std::string form = text::lower_case(evidence.words.forms[analysis.form]);
    std::string lemma = text::lower_case(lemmas_[analysis.lemma]);
    add_use(lemma, analysis, evidence);
    // A number that is forgotten still shows how numbers are inflected.
    if (text::is_stand_in(form) || text::is_stand_in(lemma)) {
      form = text::outline_of(form);
      lemma = text::outline_of(lemma);
    }
    const Edit edit = Edit::between(form, lemma);
    if (form.empty() || edit.name().find(text::hidden_digit) != std::string::npos) continue;
    const Label tag = evidence.bundles.tag(analysis.bundle);
    ++edit_counts_[conjoin(feature_of(edit), analysis.bundle)];
    if (++by_tag[conjoin(feature_of(edit), tag)] == 2 && edit.fits(form)) {
      edits_by_end_[end_key(tag, edit.old_end)].push_back(edits_.add(edit.name()));
    }
  }
}

std::vector<Analysis> Lemmatiser::uses_of(const Question& question,
                                          const std::string& lemma) const {
  const auto found = uses_.find(lemma);
  std::vector<Analysis> uses = found == uses_.end() ? std::vector<Analysis>() : found->second;
  std::erase_if(uses, [&](const Analysis& use) { return is_same(use, question.own); });
  return uses;
}

std::vector<std::string> Lemmatiser::lemmas_of(const Question& question, WordId key) const {
  std::vector<std::string> found;
  for (const Analysis& seen : question.evidence.analyses.of_key(key)) {
    if (has_lemma(seen) && !is_same(seen, question.own))
      found.push_back(text::lower_case(lemmas_[seen.lemma]));
  }
  return found;
}

std::span<const WordId> Lemmatiser::edits_for(const Question& question,
                                              std::string_view end) const {
  const auto found =
      edits_by_end_.find(end_key(question.evidence.bundles.tag(question.bundle), end));
  return found == edits_by_end_.end() ? std::span<const WordId>() : found->second;
}

Lemmatiser::Proposals Lemmatiser::propose(const Question& question) const {
  const std::string form = text::lower_case(question.word.form);
  Proposals proposals{{form}, {}};
  const std::u32string digits = digits_of(form);
  const auto add = [&](std::string lemma) {
    if (!digits.empty() && digits_of(lemma) != digits) return;
    if (std::ranges::count(proposals.lemmas, lemma) == 0)
      proposals.lemmas.push_back(std::move(lemma));
  };
  const auto add_lemmas_of = [&](WordId key) {
    for (std::string& lemma : lemmas_of(question, key)) add(std::move(lemma));
  };
  add_lemmas_of(question.word.key_id);
  // Whatever the edit, the lemma may be a known one that the form starts with, or a sibling's.
  for (std::size_t size = 1; size < std::min(longest_end, text::count_characters(form) - 1);
       ++size) {
    const std::string start =
        form.substr(0, form.size() - text::last_characters(form, size).size());
    if (!uses_of(question, start).empty()) add(start);
  }

  for_each_sibling(question.word.key, question.evidence.words,
                   [&](WordId sibling, std::size_t) { add_lemmas_of(sibling); });
  for (std::size_t size = 0; size < std::min(longest_end, text::count_characters(form)); ++size) {
    const std::size_t most = proposals.lemmas.size() + most_edits_per_end;
    for (const WordId id : edits_for(question, text::last_characters(form, size))) {
      const Edit edit = Edit::named(edits_[id]);
      if (!edit.fits(form) || proposals.lemmas.size() >= most) continue;
      std::string lemma = edit.apply(form);
      if (!is_made_up(lemma, edit) || !uses_of(question, lemma).empty()) add(std::move(lemma));
    }
  }
  if (proposals.lemmas.size() == 1) return proposals;
  for (const std::string& lemma : proposals.lemmas)
    describe(question, form, lemma, proposals.features);
  return proposals;
}

/// A bit each: with the same bundle, with the same tag, and with another.
Feature Lemmatiser::seen_for_word(const Question& question, const std::string& lemma) const {
  const auto& [words, bundles, analyses] = question.evidence;
  Feature bits = 0;
  for (const Analysis& seen : analyses.of_key(question.word.key_id)) {
    if (seen.lemma == no_word || is_same(seen, question.own)) continue;
    if (text::lower_case(lemmas_[seen.lemma]) != lemma) continue;
    bits |= seen.bundle == question.bundle                             ? 4
            : bundles.tag(seen.bundle) == bundles.tag(question.bundle) ? 2
                                                                       : 1;
  }
  return bits;
}

void Lemmatiser::describe(const Question& question, std::string_view form, const std::string& lemma,
                          Rows<Feature>& features) const {
  const auto& [words, bundles, analyses] = question.evidence;
  const Bundle bundle = question.bundle;
  const Label tag = bundles.tag(bundle);
  const Edit change = Edit::between(form, lemma);
  const Feature edit = feature_of(change);
  const Feature sizes =
      conjoin(text::count_characters(change.old_end), text::count_characters(change.new_end),
              change.old_start == change.new_start);
  const bool is_own =
      question.own != nullptr && text::lower_case(lemmas_[question.own->lemma]) == lemma;
  const Feature usual = magnitude(edit_counts_, conjoin(edit, bundle), is_own);
  const bool is_form = lemma == form;
  const std::size_t length = std::min<std::size_t>(text::count_characters(lemma), 6);

  // What the corpus says of this lemma: for this very word, and for any with this tag.
  const Feature for_word = seen_for_word(question, lemma);
  const std::vector<Analysis> uses = uses_of(question, lemma);
  const auto with_tag = std::ranges::find(
      uses, tag, [&, &all = bundles](const Analysis& use) { return all.tag(use.bundle); });
  const Feature known = with_tag != uses.end() ? 2 : uses.empty() ? 0 : 1;

  for (const Feature feature : {
           conjoin("edit"_f, edit),
           conjoin("edit, tag"_f, edit, tag),
           conjoin("edit, bundle"_f, edit, bundle),
           conjoin("edit, kind"_f, edit, tag, question.word.shape.kind),
           conjoin("edit, known"_f, edit, known),
           conjoin("edit, start"_f, edit, feature_of(text::first_characters(form, 2))),
           conjoin("edit, end, bundle"_f, edit, bundle, ending(form, 2)),
           conjoin("sizes"_f, sizes, known),
           conjoin("sizes, bundle"_f, text::count_characters(change.old_end), bundle),
           conjoin("old end"_f, feature_of(change.old_end), bundle),
           conjoin("new end"_f, feature_of(change.new_end), tag, known),
           conjoin("joint"_f, ending(form.substr(0, form.size() - change.old_end.size()), 1),
                   feature_of(text::first_characters(change.old_end, 1)),
                   feature_of(change.new_end)),
           conjoin("usual"_f, usual, known, is_form),
           conjoin("unchanged"_f, is_form, bundle),
           conjoin("unchanged, pattern"_f, is_form, question.word.shape.pattern),
           conjoin("for word"_f, for_word),
           conjoin("for word, tag"_f, for_word, tag, is_form),
           conjoin("known"_f, known),
           conjoin("known, tag"_f, known, tag, is_form),
           conjoin("known, length"_f, known, length),
           conjoin("known, uses"_f, known, uses.size()),
           conjoin("known as"_f, with_tag == uses.end() ? 0 : with_tag->bundle + 1, bundle),
           conjoin("known with"_f, tag, uses.empty() ? edge : bundles.tag(uses.front().bundle)),
           conjoin("a form"_f, !is_form && words.keys.find(lemma) != no_word, known),
       }) {
    features.add(feature);
  }
  for (std::size_t size = 1; size <= longest_ending; ++size) {
    features.add(conjoin("edit, end"_f, edit, tag, ending(form, size)));
    features.add(conjoin("end"_f, tag, ending(lemma, size)));
  }
  // How many other lemmas end so: many nouns end as "patch" does, and none as "patche".
  for (std::size_t size = 2; size <= longest_ending; ++size) {
    const Feature others = magnitude(ending_counts_, conjoin(ending(lemma, size), tag),
                                     is_own || with_tag != uses.end());
    features.add(conjoin("usual end"_f, size, std::min<Feature>(others, 5), known == 0));
  }
  for (const Part part : bundles.parts(bundle)) {
    features.add(conjoin("edit, part"_f, edit, part));
    features.add(conjoin("end, part"_f, ending(lemma, 2), tag, part));
  }
  // A lemma keeps such features as its gender in all its forms.
  for (const Part part :
       with_tag == uses.end() ? std::span<const Part>() : bundles.parts(with_tag->bundle)) {
    features.add(conjoin("shared"_f, tag, bundles.attribute(part),
                         std::ranges::count(bundles.parts(bundle), part)));
  }
  features.close_row();
}

classifier::Choice Lemmatiser::pose_casing(const Question& question,
                                           const std::string& lemma) const {
  const Label tag = question.evidence.bundles.tag(question.bundle);
  const auto [kind, pattern] = question.word.shape;
  classifier::Choice choice{
      {{small, 0}, {capitalised, 0}, {as_in_form, 0}},
      {conjoin("kind"_f, kind), conjoin("tag"_f, tag, kind),
       conjoin("bundle"_f, question.bundle, kind), conjoin("pattern"_f, pattern, tag),
       conjoin("length"_f, std::min<std::size_t>(lemma.size(), 8), tag, kind),
       conjoin("end"_f, ending(lemma, 3), tag, kind),
       conjoin("same"_f, lemma == question.word.key, tag, kind)}};
  for (const Analysis& use : uses_of(question, lemma)) {
    choice.features.push_back(conjoin("known"_f, shape_of(lemmas_[use.lemma]).kind, kind,
                                      question.evidence.bundles.tag(use.bundle) == tag));
  }
  return choice;
}

std::string Lemmatiser::lemma_of(const KnownWords& evidence, const SpelledWord& word,
                                 Bundle bundle) const {
  for (const Analysis& seen : evidence.analyses.of_key(word.key_id)) {
    if (seen.form == word.form_id && seen.bundle == bundle && has_lemma(seen)) {
      return std::string(lemmas_[seen.lemma]);
    }
  }
  if (text::is_address(word.form)) return std::string(word.form);
  const Question question{evidence, word, bundle};
  const Proposals proposals = propose(question);
  std::vector<Candidate> scores;
  ranking_.rank(proposals.features, scores);
  const std::string& lemma = proposals.lemmas[scores.empty() ? 0 : heaviest(scores).label];
  classifier::Choice casing = pose_casing(question, lemma);
  return with_casing(lemma, decide(casing_, casing), word.form);
}

Lemmatiser Lemmatiser::train(const KnownWords& evidence, text::Vocabulary lemmas) {
  Lemmatiser lemmatiser;
  lemmatiser.lemmas_ = std::move(lemmas);
  lemmatiser.index(evidence);

  const std::span<const Analysis> all = evidence.analyses.all();
  classifier::Random random;
  std::vector<std::size_t> order = classifier::shuffled_indices(all.size(), random);
  order.resize(std::min(order.size(), most_examples));
  classifier::RankingExamples rankings;
  classifier::Examples casings_seen;
  for (const std::size_t index : order) {
    const Analysis& analysis = all[index];
    if (analysis.lemma == no_word) continue;
    const SpelledWord word(evidence.words.forms[analysis.form], evidence.words);
    const Question question{evidence, word, analysis.bundle, &analysis};
    const std::string_view written = lemmatiser.lemmas_[analysis.lemma];
    const std::string lemma = text::lower_case(written);
    Proposals proposals = lemmatiser.propose(question);
    rankings.add(std::move(proposals.features),
                 std::ranges::find(proposals.lemmas, lemma) - proposals.lemmas.begin());

    // Of the casings that give the same lemma, the first stands for all.
    classifier::Choice choice = lemmatiser.pose_casing(question, lemma);
    const auto is_right = [&](const Candidate& each) {
      return with_casing(lemma, each.label, word.form) == written;
    };
    const auto first = std::ranges::find_if(choice.candidates, is_right);
    if (first == choice.candidates.end()) continue;
    const Label answer = first->label;
    std::erase_if(choice.candidates,
                  [&](const Candidate& each) { return each.label != answer && is_right(each); });
    casings_seen.add(choice, answer);
  }
  lemmatiser.ranking_ = rankings.fit(ranking_fit);
  lemmatiser.casing_ = casings_seen.fit(classifier::Outcomes(casings), casing_fit);
  return lemmatiser;
}

void Lemmatiser::save(io::ModelWriter& writer) const {
  lemmas_.save(writer);
  ranking_.save_packed(writer);
  casing_.save_packed(writer);
}

Lemmatiser Lemmatiser::load(io::ModelReader& reader) {
  Lemmatiser lemmatiser;
  lemmatiser.lemmas_ = text::Vocabulary::load(reader);
  for (WordId lemma = 0; lemma < lemmatiser.lemma_count(); ++lemma) {
    const std::string_view text = lemmatiser.lemmas_[lemma];
    reader.require(fits_a_column(text) || text::is_stand_in(text), "a lemma is not proper text");
  }
  lemmatiser.ranking_ = classifier::Weights::load_packed(reader, classifier::Outcomes(1));
  lemmatiser.casing_ = classifier::Weights::load_packed(reader, classifier::Outcomes(casings));
  return lemmatiser;
}

}  // namespace interlin::tagger
