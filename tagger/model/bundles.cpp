#include "tagger/model/bundles.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::tagger {

bool fits_a_column(std::string_view text) {
  return text.find_first_of("\t\n\r") == std::string_view::npos && text::is_valid_utf8(text);
}

void keep_likely_bundles(std::vector<Candidate>& candidates) {
  constexpr std::size_t most = 14;
  constexpr float least_share = 0.003F;
  keep_heaviest(candidates, most, least_share);
  normalise(candidates);
}

void Bundles::add(Label tag, std::string_view features) {
  firsts_.resize(tag + 1, size());
  tags_.push_back(tag);
  features_.push_back(features);
  std::vector<Part> parts;
  for (const std::string_view part : text::split(features, '|')) {
    parts.push_back(part_names_.add(part));
    if (parts.back() < attributes_.size()) continue;
    attributes_.push_back(attribute_names_.add(part.substr(0, part.find('='))));
  }
  std::ranges::stable_sort(parts, {}, [&](Part part) { return attribute(part); });
  parts_.add_row(parts);
}

void Bundles::save(io::ModelWriter& writer) const {
  writer.write(tags_);
  features_.save(writer);
}

Bundles Bundles::load(io::ModelReader& reader, const TagList& tags) {
  std::vector<Label> labels;
  text::StringList features;
  reader.read(labels);
  features.load(reader);
  reader.require(labels.size() == features.size() && labels.size() <= most_bundles + tags.size() &&
                     (labels.empty() || labels.back() + 1 == tags.size()),
                 "the features are out of shape");
  Bundles bundles;
  for (Bundle bundle = 0; bundle < labels.size(); ++bundle) {
    const bool follows = bundle == 0 ? labels[0] == 0 : labels[bundle] - labels[bundle - 1] <= 1;
    reader.require(follows && fits_a_column(features[bundle]), "the features are out of shape");
    bundles.add(labels[bundle], features[bundle]);
  }
  return bundles;
}

Analyses::Analyses(std::vector<Analysis> analyses, const WordList& words) {
  const auto identity = [&](const Analysis& each) {
    return std::tuple(words.key_of_form[each.form], each.form, each.bundle, each.lemma);
  };
  std::ranges::sort(analyses, {}, identity);
  auto next = analyses.begin();
  std::vector<Analysis> row;
  for (WordId key = 0; key < words.keys.size(); ++key) {
    row.clear();
    for (; next != analyses.end() && words.key_of_form[next->form] == key; ++next) {
      if (!row.empty() && identity(row.back()) == identity(*next)) {
        row.back().count += next->count;
      } else {
        row.push_back(*next);
      }
    }
    std::ranges::stable_sort(row, std::greater{}, &Analysis::count);
    by_key_.add_row(row);
  }
}

}  // namespace interlin::tagger
