#include "interlin/segment/learning.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>

#include "interlin/execution/parallel.hpp"
#include "interlin/segment/paragraphs.hpp"
#include "interlin/text/personal_data.hpp"

namespace interlin::segment {
namespace {

/// Each fold is described with the tokens of the others, so that some are unknown, as in new text.
constexpr std::size_t folds = 5;
constexpr std::size_t token_epochs = 8;
constexpr float token_rate = 0.2F;
constexpr std::size_t sentence_epochs = 4;
constexpr float sentence_rate = 0.1F;
constexpr float expansion_rate = 0.5F;
constexpr float dropout = 0.1F;
constexpr std::size_t most_rows = std::size_t{1} << 18;
/// Tokens are joined across spaces if at least this share of them hold one.
constexpr double fewest_spaced_tokens = 0.0005;

/// A paragraph's atoms and tokens. Tokens that meet inside an atom count as one.
struct Annotated {
  std::vector<Piece> atoms;
  std::vector<bool> atom_starts_token;
  std::vector<Piece> tokens;
  std::vector<std::span<const Paragraph::Token>> origins;
};

Annotated annotate(const Paragraph& paragraph, const TokenList& known, Atomiser& atomiser) {
  Annotated result;
  auto& [atoms, atom_starts_token, tokens, origins] = result;
  atomiser.split(paragraph.text, known, atoms);
  apply_sentence_rules(paragraph.text, atoms);
  atom_starts_token.resize(atoms.size());
  auto origin = paragraph.tokens.begin();
  for (std::size_t first = 0, next = 1; first < atoms.size(); ++next) {
    const std::size_t begin = next < atoms.size() ? atoms[next].begin : paragraph.text.size();
    const auto end = std::ranges::lower_bound(origin, paragraph.tokens.end(), begin, {},
                                              &Paragraph::Token::begin);
    if (end == origin || (next < atoms.size() && std::prev(end)->end > begin)) {
      if (next == atoms.size()) break;
      continue;
    }
    atom_starts_token[first] = true;
    tokens.push_back(join(std::span(atoms).subspan(first, next - first), paragraph.text, known));
    origins.emplace_back(origin, end);
    origin = end;
    first = next;
  }
  return result;
}

/// The two ways to explain how a token became several words; none if it is one word. A model
/// keeps them, so one that spells out an address or the like is left out.
std::vector<Expansion> explanations(const Piece& token, std::span<const Paragraph::Token> origins) {
  if (origins.size() == 1 && origins.front().words.size() == 1) return {};
  std::string words;
  std::size_t count = 0;
  for (const Paragraph::Token& origin : origins) {
    for (const Word& word : origin.words) words += (count++ == 0 ? "" : "\t") + key_of(word.form);
  }
  const auto result =
      count == origins.size() ? Expansion::Result::tokens : Expansion::Result::multiword;
  std::vector<Expansion> both{Expansion::between(token.key, words, Expansion::Side::end, result),
                              Expansion::between(token.key, words, Expansion::Side::start, result)};
  std::erase_if(both, [](const Expansion& each) {
    return text::is_personal(each.from) || text::is_personal(each.to);
  });
  return both;
}

/// Chooses for each token the explanation that covers the most distinct tokens.
class Explainer {
 public:
  void add(const Annotated& paragraph) {
    for (std::size_t index = 0; index < paragraph.tokens.size(); ++index) {
      for (const Expansion& expansion :
           explanations(paragraph.tokens[index], paragraph.origins[index])) {
        covered_[expansion.name()].insert(paragraph.tokens[index].word);
      }
    }
  }

  /// The answer for each token. Adds to `expansions` what they need.
  std::vector<classifier::Label> answers(const Annotated& paragraph, Expansions& expansions) const {
    std::vector<classifier::Label> labels;
    for (std::size_t index = 0; index < paragraph.tokens.size(); ++index) {
      const auto both = explanations(paragraph.tokens[index], paragraph.origins[index]);
      const auto coverage = [&](const Expansion& each) { return covered_.at(each.name()).size(); };
      labels.push_back(both.empty() ? Expansions::none
                                    : expansions.add(std::ranges::max(both, {}, coverage)));
    }
    return labels;
  }

 private:
  std::map<std::string, std::set<Feature>> covered_;
};

bool has_spaced_tokens(std::span<const Paragraph> paragraphs) {
  std::size_t tokens = 0;
  std::size_t spaced = 0;
  for (const Paragraph& paragraph : paragraphs) {
    tokens += paragraph.tokens.size();
    for (const Paragraph::Token& token : paragraph.tokens) {
      spaced += token.words.front().form.find(' ') != std::string::npos ? 1 : 0;
    }
  }
  return spaced > fewest_spaced_tokens * tokens;
}

/// The tokens of all paragraphs but those from `first` up to `last`.
TokenList tokens_outside(std::span<const Paragraph> paragraphs, std::size_t first,
                         std::size_t last) {
  TokenList known;
  for (std::size_t index = 0; index < paragraphs.size(); ++index) {
    if (index >= first && index < last) continue;
    for (const Sentence& sentence : paragraphs[index].sentences) known.add(sentence);
  }
  known.finish();
  return known;
}

struct Fold {
  TokenList known;
  std::vector<Annotated> paragraphs;
};

classifier::Weights fit_token_boundaries(std::span<const Fold> parts, bool joins_across_spaces) {
  classifier::Examples examples;
  classifier::Choice choice;
  for (const auto& [known, paragraphs] : parts) {
    for (const Annotated& paragraph : paragraphs) {
      for (std::size_t first = 0, next = 1; next < paragraph.atoms.size(); ++next) {
        if (joins_across_spaces || !paragraph.atoms[next].after_space) {
          pose_token_boundary(paragraph.atoms, first, next, known, choice);
          examples.add(choice, paragraph.atom_starts_token[next] ? boundary : no_boundary);
        }
        if (paragraph.atom_starts_token[next]) first = next;
      }
    }
  }
  return examples.fit(classifier::Outcomes(boundary_answers),
                      {token_epochs, token_rate, dropout, 0, most_rows});
}

classifier::Weights fit_sentence_boundaries(std::span<const Fold> parts) {
  classifier::Examples examples;
  classifier::Choice choice;
  for (const Fold& fold : parts) {
    for (const Annotated& paragraph : fold.paragraphs) {
      for (std::size_t first = 0, next = 1; next < paragraph.tokens.size(); ++next) {
        const bool starts_sentence = paragraph.origins[next].front().starts_sentence;
        pose_sentence_boundary(paragraph.tokens, first, next, choice);
        examples.add(choice, starts_sentence ? boundary : no_boundary);
        if (starts_sentence) first = next;
      }
    }
  }
  return examples.fit(classifier::Outcomes(boundary_answers),
                      {sentence_epochs, sentence_rate, dropout, 0, most_rows});
}

classifier::Weights fit_expansions(std::span<const Fold> parts, Expansions& expansions) {
  Explainer explainer;
  for (const Fold& fold : parts) {
    for (const Annotated& paragraph : fold.paragraphs) explainer.add(paragraph);
  }
  // Every expansion must be there before the first is weighed against the others.
  for (const Fold& fold : parts) {
    for (const Annotated& paragraph : fold.paragraphs) explainer.answers(paragraph, expansions);
  }
  classifier::Examples examples;
  classifier::Choice choice;
  for (const auto& [known, paragraphs] : parts) {
    for (const Annotated& paragraph : paragraphs) {
      const std::vector<classifier::Label> answers = explainer.answers(paragraph, expansions);
      for (std::size_t index = 0; index < answers.size(); ++index) {
        expansions.pose(paragraph.tokens, index, known, choice);
        examples.add(choice, answers[index]);
      }
    }
  }
  return examples.fit(classifier::Outcomes(expansions.labels()),
                      {token_epochs, expansion_rate, dropout, 0, most_rows});
}

}  // namespace

Conventions learn_conventions(std::span<const Sentence> sentences, const Execution& execution) {
  const std::vector<Paragraph> paragraphs = paragraphs_of(sentences);
  std::vector<Fold> parts(folds);
  parallel_for(execution.threads, folds, [&](std::size_t fold) {
    const std::size_t first = paragraphs.size() * fold / folds;
    const std::size_t last = paragraphs.size() * (fold + 1) / folds;
    parts[fold].known = tokens_outside(paragraphs, first, last);
    Atomiser atomiser;
    for (std::size_t index = first; index < last; ++index) {
      parts[fold].paragraphs.push_back(annotate(paragraphs[index], parts[fold].known, atomiser));
    }
  });

  Conventions result;
  result.joins_across_spaces = has_spaced_tokens(paragraphs);
  const std::array<std::function<void()>, 4> tasks{
      [&] { result.sentence_weights = fit_sentence_boundaries(parts); },
      [&] { result.token_weights = fit_token_boundaries(parts, result.joins_across_spaces); },
      [&] { result.expansion_weights = fit_expansions(parts, result.expansions); },
      [&] { result.known = tokens_outside(paragraphs, 0, 0); }};
  parallel_for(execution.threads, tasks.size(), [&](std::size_t task) { tasks[task](); });
  return result;
}

}  // namespace interlin::segment
