#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interlin/tagger/tagger.hpp"

// Ready models, trained here on treebanks of Universal Dependencies.

namespace interlin::tagger {

struct Treebank {
  struct File {
    std::string name;
    /// Git's hash of its content.
    std::string checksum;
  };

  /// "de"
  std::string language;
  /// That of its repository: "UD_German-GSD".
  std::string name;
  /// The tag of the release: "r2.16".
  std::string release;
  std::string licence;
  std::string contributors;
  /// Those that are trained on.
  std::vector<File> files;
};

struct FetchOptions {
  /// A file lies at `from/NAME/RELEASE/FILE`.
  std::string from = "https://raw.githubusercontent.com/UniversalDependencies";
  /// A file of treebanks, in place of the built-in ones.
  std::string table = {};
};

inline OptionTable table_of(FetchOptions& options) {
  return {
      option::text("from_url", "URL", options.from, "a mirror, which has URL/TREEBANK/RELEASE/FILE")
          .with_flag("from"),
      option::input("table", options.table, "treebanks of your own, in place of those listed")};
}

/// The first of each language is its default.
std::vector<Treebank> treebanks(const FetchOptions& options = {});

/// Downloads and checks a treebank, notes its licence and credit, trains on it, and keeps the model
/// in the user's cache. `language` is a code or a treebank's name. Only this call and an encoder
/// use the network. Throws Error, and then leaves nothing behind.
Tagger fetch(std::string_view language, const FetchOptions& options = {},
             const Execution& execution = {});

/// The model that was last fetched under this code or name. Throws Error if there is none.
Tagger load_fetched(std::string_view language);

}  // namespace interlin::tagger
