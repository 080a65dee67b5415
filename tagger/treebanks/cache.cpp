#include "tagger/treebanks/cache.hpp"

#include <cstdlib>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/system/system.hpp"
#include "tagger/treebanks/table.hpp"

namespace interlin::tagger {
namespace {

namespace fs = std::filesystem;

fs::path cache_folder() {
  const char* chosen = std::getenv("XDG_CACHE_HOME");
  const bool is_chosen = chosen != nullptr && fs::path(chosen).is_absolute();
  const fs::path folder = is_chosen ? chosen : system::usual_cache_folder();
  if (folder.empty()) throw Error("there is no place for models; set HOME or XDG_CACHE_HOME");
  return folder / "interlin";
}

}  // namespace

fs::path model_path(std::string_view name) {
  return cache_folder() / (plain_name(name) + ".model");
}

Tagger load_fetched(std::string_view language) {
  std::error_code ignored;
  fs::path path = model_path(language);
  const std::vector<Treebank> all = treebanks();
  const Treebank* treebank = find_treebank(all, language);
  if (!fs::exists(path, ignored) && treebank != nullptr) path = model_path(treebank->name);
  if (fs::exists(path, ignored)) return Tagger::load(path.string());
  throw Error(fmt::format("there is no model for '{}' yet; get one with: interlin-tag fetch {}",
                          language, treebank != nullptr ? language : "--list"));
}

}  // namespace interlin::tagger
