#include "tagger/tagging/model.hpp"

#include <cstdint>
#include <string>

#include "interlin/text/personal_data.hpp"
#include "tagger/model/spelling.hpp"

namespace interlin::tagger {
namespace {

TagList load_tags(io::ModelReader& reader) {
  TagList tags = TagList::load(reader);
  reader.require(tags.size() > 1 && tags.size() <= most_tags + 1 && tags[edge].empty(),
                 "the tag list is out of shape");
  for (Label tag = edge + 1; tag < tags.size(); ++tag) {
    reader.require(is_tag_name(tags[tag]), "a tag has no proper name");
  }
  return tags;
}

Counts load_counts(io::ModelReader& reader, std::size_t labels) {
  const auto is_tag = [&](Label tag) { return tag != edge && tag < labels; };
  const auto is_pair = [&](std::uint32_t pair) {
    return pair / label_range < labels && pair % label_range < labels;
  };
  return {.form_tags = CountTable::load(reader, is_tag),
          .key_tags = CountTable::load(reader, is_tag),
          .before = CountTable::load(reader, is_pair),
          .after = CountTable::load(reader, is_pair),
          .trigrams = CountTable::load(reader, is_pair)};
}

}  // namespace

void Model::forget_personal_words() {
  WordList& words = inventory.words;
  const auto is_personal = [&](std::string_view word) {
    if (!text::is_personal(word)) return false;
    const WordId key = words.nearest_key(key_of(word));
    return key == no_word || text::is_personal(word, hmm.counts.key_tags[key].total());
  };
  const text::Vocabulary keys = text::with_stand_ins(words.keys, is_personal);
  conventions.known.forget_if(is_personal);
  words.forms = text::with_stand_ins(words.forms, is_personal);
  morphology.lemmatiser.forget_if(is_personal, {words, morphology.bundles, morphology.analyses});
  words.bare_keys = text::with_stand_ins(words.bare_keys, is_personal);
  std::erase_if(words.alphabetical_keys, [&](WordId key) { return keys[key] != words.keys[key]; });
  words.keys = keys;
}

void Model::write(const io::Sink& sink) const {
  io::write_model(model_format, [&](io::ModelWriter& writer) { save(writer); }, sink);
}

void Model::save(io::ModelWriter& writer) const {
  writer.write(tagset, static_cast<std::uint8_t>(is_induced));
  inventory.tags.save(writer);
  inventory.words.save(writer);
  inventory.limits.save(writer);
  const auto& [form_tags, key_tags, before, after, trigrams] = hmm.counts;
  for (const CountTable* table : {&form_tags, &key_tags, &before, &after, &trigrams}) {
    table->save(writer);
  }
  hmm.guesser.save_packed(writer);
  reweighting.save_packed(writer);
  conventions.save(writer);
  writer.write(inventory.emoji_tag);
  morphology.save(writer);
  clitics.save(writer);
  writer.write(static_cast<std::uint8_t>(encoder.has_value()));
  if (encoder) encoder->save(writer);
}

Model Model::load(io::ModelReader& reader) {
  Model model;
  std::uint8_t is_induced = 0;
  reader.read(model.tagset, is_induced);
  reader.require(model.tagset == Tagset::upos || model.tagset == Tagset::xpos,
                 "the tags' column is unknown");
  model.is_induced = is_induced != 0;

  auto& [words, tags, limits, emoji_tag] = model.inventory;
  tags = load_tags(reader);
  words = WordList::load(reader);
  limits = TagLimits::load(reader, tags);
  model.hmm.counts = load_counts(reader, tags.size());
  model.hmm.transitions = Transitions(model.hmm.counts.trigrams, tags.size());
  const bool is_first_format = reader.version() == 1;
  const auto load_weights =
      is_first_format ? classifier::Weights::load : classifier::Weights::load_packed;
  model.hmm.guesser = load_weights(reader, outcomes_of(tags));
  model.reweighting = load_weights(reader, outcomes_of(tags));
  model.conventions = segment::Conventions::load(reader, is_first_format);
  if (!is_first_format) {
    reader.read(emoji_tag);
    reader.require(emoji_tag < tags.size(), "a tag is out of range");
    model.morphology = Morphology::load(reader, model.inventory);
  }
  if (reader.version() >= 3) {
    model.clitics.load(reader, tags);
    std::uint8_t has_encoder = 0;
    reader.read(has_encoder);
    if (has_encoder != 0)
      model.encoder = EncoderModel::load(reader, tags, model.morphology.bundles);
  }
  reader.finish();
  return model;
}

}  // namespace interlin::tagger
