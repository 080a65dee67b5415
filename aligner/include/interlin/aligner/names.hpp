#pragma once

#include "interlin/aligner/concordance.hpp"
#include "interlin/aligner/dictionary.hpp"
#include "interlin/aligner/links.hpp"
#include "interlin/aligner/sentences.hpp"
#include "interlin/options/names.hpp"

// What users call each choice.

namespace interlin::aligner {

inline const Names<BitextFormat> bitext_format_names = {
    {"text", BitextFormat::text}, {"tsv", BitextFormat::tsv},       {"csv", BitextFormat::csv},
    {"tmx", BitextFormat::tmx},   {"xliff", BitextFormat::xliff},   {"po", BitextFormat::po},
    {"mo", BitextFormat::mo},     {"conllu", BitextFormat::conllu}, {"jsonl", BitextFormat::jsonl},
    {"xlsx", BitextFormat::xlsx}};

inline const Names<Subwords> subword_names = {{"sentencepiece", Subwords::sentencepiece},
                                              {"bpe", Subwords::bpe}};

inline const Names<Variant> variant_names = {
    {"ibm1", Variant::ibm1}, {"vogel", Variant::vogel}, {"best", Variant::best}};

inline const Names<LinksOver> links_over_names = {{"pieces", LinksOver::pieces},
                                                  {"words", LinksOver::words}};

inline const Names<LinkFormat> link_format_names = {{"links", LinkFormat::links},
                                                    {"tokens", LinkFormat::tokens},
                                                    {"words", LinkFormat::words},
                                                    {"jsonl", LinkFormat::jsonl}};

inline const Names<DictionaryFormat> dictionary_format_names = {
    {"tsv", DictionaryFormat::tsv},     {"csv", DictionaryFormat::csv},
    {"xlsx", DictionaryFormat::xlsx},   {"jsonl", DictionaryFormat::jsonl},
    {"tbx", DictionaryFormat::tbx},     {"glossary", DictionaryFormat::glossary},
    {"moses", DictionaryFormat::moses}, {"marian", DictionaryFormat::marian}};

inline const Names<BeadFormat> bead_format_names = {
    {"text", BeadFormat::text}, {"tsv", BeadFormat::tsv}, {"csv", BeadFormat::csv},
    {"xlsx", BeadFormat::xlsx}, {"tmx", BeadFormat::tmx}, {"jsonl", BeadFormat::jsonl}};

inline const Names<UsageFormat> usage_format_names = {{"text", UsageFormat::text},
                                                      {"tsv", UsageFormat::tsv},
                                                      {"csv", UsageFormat::csv},
                                                      {"xlsx", UsageFormat::xlsx},
                                                      {"jsonl", UsageFormat::jsonl}};

inline const Names<Symmetrization> symmetrization_names = {
    {"intersect", Symmetrization::intersect},
    {"union", Symmetrization::unite},
    {"grow-diag", Symmetrization::grow_diag},
    {"grow-diag-final", Symmetrization::grow_diag_final},
    {"grow-diag-final-and", Symmetrization::grow_diag_final_and}};

inline const Names<LinkChoice> link_choice_names = [] {
  Names<LinkChoice> names = {{"posterior", Decoding::posterior},
                             {"forward", Decoding::forward},
                             {"reverse", Decoding::reverse}};
  names.insert(names.end(), symmetrization_names.begin(), symmetrization_names.end());
  return names;
}();

}  // namespace interlin::aligner
