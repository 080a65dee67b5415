#include "aligner/links/accuracy.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "aligner/links/link_text.hpp"

namespace interlin::aligner {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

}  // namespace

void Accuracy::add(std::span<const GoldLink> gold, const Links& links) {
  proposed_ += links.size();
  sure_ += std::ranges::count(gold, true, &GoldLink::sure);
  for (const Link& link : links) {
    const IndexPair cell{link.source, link.target};
    for (const GoldLink& match : std::ranges::equal_range(gold, cell, {}, &GoldLink::cell)) {
      ++hits_;
      if (match.sure) ++sure_hits_;
    }
  }
}

double Accuracy::precision() const { return ratio(hits_, proposed_); }
double Accuracy::recall() const { return ratio(sure_hits_, sure_); }
double Accuracy::f1() const { return ratio(2 * precision() * recall(), precision() + recall()); }
double Accuracy::error_rate() const { return 1 - ratio(sure_hits_ + hits_, proposed_ + sure_); }

Accuracy evaluate(const Gold& gold, LinkReader& links) {
  Accuracy accuracy;
  LinkLine line;
  for (std::size_t sentence = 0; sentence < gold.sentence_count(); ++sentence) {
    if (!links.next(line)) {
      throw Error(fmt::format(
          "{}: ends after line {}, but {} covers {} sentences; give the gold first, then the links "
          "of a bitext that starts with those sentences",
          links.lines().name(), sentence, gold.name(), gold.sentence_count()));
    }
    accuracy.add(gold[sentence], links_of(line, links));
  }
  return accuracy;
}

}  // namespace interlin::aligner
