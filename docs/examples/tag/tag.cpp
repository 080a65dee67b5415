// Trains a tagger on one tagged file, scores it on another, and tags a text.

#include <cstdio>
#include <exception>

#include "interlin/tagger.hpp"

int main(int argc, char** argv) try {
  using namespace interlin::tagger;
  if (argc != 4) {
    std::fputs("Usage: tag CORPUS GOLD TEXT\n", stderr);
    return 2;
  }

  Trainer trainer;
  trainer.add(argv[1]);
  const Tagger tagger = trainer.train();

  const Accuracy accuracy = tagger.evaluate({argv[2]}).overall;
  std::printf("accuracy %.2f%% (%zu of %zu words)\n", accuracy.percent(), accuracy.right,
              accuracy.total);

  for (const Sentence& sentence : tagger.tag_text(argv[3])) {
    for (const Word& word : sentence.words) {
      std::printf("%s/%s%c", word.form.c_str(), word.tag.c_str(),
                  &word == &sentence.words.back() ? '\n' : ' ');
    }
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
