#include "tagger/treebanks/cache.hpp"

#include <cstdlib>

#include <fmt/core.h>

#include "interlin/error.hpp"
#include "tagger/treebanks/table.hpp"

namespace interlin::tagger {
namespace {

namespace fs = std::filesystem;

fs::path cache_folder() {
  const auto variable = [](const char* name) -> fs::path {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
  };
  if (variable("XDG_CACHE_HOME").is_absolute()) return variable("XDG_CACHE_HOME") / "interlin";
  if (variable("HOME").empty())
    throw Error("there is no place for models; set HOME or XDG_CACHE_HOME");
  return variable("HOME") / ".cache" / "interlin";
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
  if (fs::exists(path, ignored)) return Tagger::load(path);
  throw Error(fmt::format("there is no model for '{}' yet; get one with: interlin-tag fetch {}",
                          language, treebank != nullptr ? language : "--list"));
}

}  // namespace interlin::tagger
