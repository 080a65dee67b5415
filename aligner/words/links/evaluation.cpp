#include "interlin/aligner/evaluation.hpp"

#include <fmt/format.h>

#include "aligner/words/links/gold.hpp"
#include "aligner/words/links/link_lines.hpp"

namespace interlin::aligner {
namespace {

double ratio(double part, double whole) { return whole > 0 ? part / whole : 0; }

[[noreturn]] void fail_too_few(const std::string& shortfall, const Gold& gold) {
  throw Error(
      fmt::format("{}, but {} covers {} sentences; give the gold first, then the links of a bitext "
                  "that starts with those sentences",
                  shortfall, gold.name(), gold.sentence_count()));
}

}  // namespace

double Accuracy::precision() const { return ratio(hits, proposed); }
double Accuracy::recall() const { return ratio(sure_hits, sure); }
double Accuracy::f1() const { return ratio(2 * precision() * recall(), precision() + recall()); }
double Accuracy::error_rate() const { return 1 - ratio(sure_hits + hits, proposed + sure); }

Accuracy evaluate(const GoldFile& gold, const Alignments& alignments) {
  const Gold truth(gold);
  if (alignments.size() < truth.sentence_count()) {
    fail_too_few(fmt::format("there are {} pairs", alignments.size()), truth);
  }
  Accuracy accuracy;
  for (std::size_t pair = 0; pair < truth.sentence_count(); ++pair) {
    truth.compare(pair, alignments.links(pair), accuracy);
  }
  return accuracy;
}

Accuracy evaluate(const GoldFile& gold, const std::string& links_path) {
  const Gold truth(gold);
  LinkReader links(links_path, {.encoding = gold.encoding});
  Accuracy accuracy;
  LinkLine line;
  for (std::size_t pair = 0; pair < truth.sentence_count(); ++pair) {
    if (!links.next(line)) {
      fail_too_few(fmt::format("{}: ends after line {}", links.lines().name(), pair), truth);
    }
    truth.compare(pair, links_of(line, links), accuracy);
  }
  return accuracy;
}

}  // namespace interlin::aligner
