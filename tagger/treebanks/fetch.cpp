#include <filesystem>

#include <fmt/format.h>

#include "interlin/tagger/trainer.hpp"
#include "interlin/tagger/treebanks.hpp"
#include "tagger/formats/sentence_reader.hpp"
#include "tagger/treebanks/cache.hpp"
#include "tagger/treebanks/download.hpp"
#include "tagger/treebanks/table.hpp"

namespace interlin::tagger {
namespace {

namespace fs = std::filesystem;

void add_file(const Treebank& treebank, const Treebank::File& file, std::string_view from,
              Trainer& trainer, const Execution& execution) {
  if (from.ends_with('/')) from.remove_suffix(1);
  const std::string url =
      fmt::format("{}/{}/{}/{}", from, treebank.name, treebank.release, file.name);
  execution.progress->begin("Downloading " + file.name, 0);
  std::string content;
  try {
    content = download(url, execution);
    if (!file.checksum.empty() && git_hash(content) != file.checksum)
      throw Error("its checksum is not that of the release");
  } catch (const Error& error) {
    std::string names;
    for (const Treebank::File& each : treebank.files) names += each.name + ' ';
    throw Error(
        fmt::format("cannot fetch {}: {}\nIf you can get the treebank another way, train on it: "
                    "interlin-tag train {}-o {}.model",
                    url, error.message(), names, treebank.language));
  }
  SentenceReader(io::LineReader(io::open_memory(content), file.name), Format::conllu,
                 {.wants_tags = true})
      .for_each([&](const Sentence& sentence) { trainer.add(sentence); });
}

/// Under the treebank's name, and under the language's code if it is that language's first
/// treebank or the code is free.
void keep(const Tagger& tagger, const Treebank& treebank, bool is_first) {
  const fs::path path = model_path(treebank.name);
  const fs::path link = model_path(treebank.language);
  try {
    fs::create_directories(path.parent_path());
    tagger.save(path.string());
    if (link != path && (is_first || !fs::exists(link))) {
      fs::remove(link);
      fs::create_symlink(path.filename(), link);
    }
  } catch (const fs::filesystem_error& problem) {
    throw Error(fmt::format("{}: cannot keep the model: {}; set XDG_CACHE_HOME", path.string(),
                            problem.code().message()));
  }
}

}  // namespace

Tagger fetch(std::string_view language, const FetchOptions& options, const Execution& execution) {
  const std::vector<Treebank> all = treebanks(options);
  const Treebank* treebank = find_treebank(all, language);
  if (treebank == nullptr) {
    throw UsageError(fmt::format(
        "there is no treebank for '{}'; `interlin-tag fetch --list` shows the choices", language));
  }
  const std::string path = model_path(treebank->name).string();
  execution.progress->note(
      fmt::format("{}, release {} of Universal Dependencies\nContributors: {}\nLicence: {}; mind "
                  "it when you use or pass on the model",
                  treebank->name, treebank->release, treebank->contributors, treebank->licence));
  Trainer trainer;
  for (const Treebank::File& file : treebank->files) {
    add_file(*treebank, file, options.from, trainer, execution);
  }
  Tagger tagger = trainer.train(execution);
  keep(tagger, *treebank, find_treebank(all, treebank->language) == treebank);
  execution.progress->note("Kept as " + path);
  return tagger;
}

}  // namespace interlin::tagger
