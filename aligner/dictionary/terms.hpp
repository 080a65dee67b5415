#pragma once

#include "aligner/dictionary/dictionary_room.hpp"
#include "aligner/dictionary/evidence.hpp"
#include "aligner/dictionary/linked_text.hpp"
#include "aligner/engine/model/model.hpp"
#include "interlin/run/execution.hpp"

namespace interlin::aligner {

/// Adds the translations that have several words on one side or on both: to `words` the terms,
/// and to `links` their evidence. A translation that is only part of a term ("potato", "pomme")
/// loses its count.
/// Returns false if some had no room.
bool add_terms(const LinkedText& text, const Model& model, BySide<Headwords>& words,
               EvidenceTable& links, const DictionaryRoom& room, int threads);

}  // namespace interlin::aligner
