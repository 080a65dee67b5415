#include "tagger/morphology/morphology.hpp"

#include <algorithm>
#include <utility>

#include "tagger/morphology/bundle_chain.hpp"

namespace interlin::tagger {

void Morphology::save(io::ModelWriter& writer) const {
  bundles.save(writer);
  if (bundles.size() == 0) return;
  lemmatiser.save(writer);
  writer.write(analyses.all());
  guesser.save(writer);
  chain.save_packed(writer);
}

Morphology Morphology::load(io::ModelReader& reader, const Inventory& inventory) {
  Morphology loaded;
  loaded.bundles = Bundles::load(reader, inventory.tags);
  if (loaded.bundles.size() == 0) return loaded;
  loaded.lemmatiser = Lemmatiser::load(reader);
  std::vector<Analysis> all;
  reader.read(all);
  const auto is_sound = [&](const Analysis& each) {
    return each.form < inventory.words.forms.size() && each.bundle < loaded.bundles.size() &&
           (each.lemma == no_word || each.lemma < loaded.lemmatiser.lemma_count());
  };
  reader.require(std::ranges::all_of(all, is_sound), "an analysis is out of range");
  loaded.analyses = Analyses(std::move(all), inventory.words);
  loaded.guesser = BundleGuesser::load(reader, loaded.bundles);
  loaded.chain = classifier::Weights::load_packed(reader, BundleChain::outcomes_of(loaded.bundles));
  loaded.lemmatiser.index({inventory.words, loaded.bundles, loaded.analyses});
  return loaded;
}

}  // namespace interlin::tagger
