// Aligns a bitext, shows the linked words of its first pair, and compares the links with gold ones.

#include <iomanip>
#include <iostream>

#include "interlin/aligner.hpp"

int main(int argc, char** argv) try {
  using namespace interlin::aligner;
  if (argc < 2) throw interlin::UsageError("usage: align BITEXT [GOLD]");

  const Alignments alignments = align(Bitext(argv[1]));
  const Alignment first = alignments[0];
  for (const Link& link : first.links) {
    std::cout << first.source.tokens[link.source] << " = " << first.target.tokens[link.target]
              << '\n';
  }
  if (argc > 2) {
    const Accuracy accuracy = evaluate({.path = argv[2]}, alignments);
    std::cout << "AER " << std::fixed << std::setprecision(2) << 100 * accuracy.error_rate()
              << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
