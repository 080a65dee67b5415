#include "aligner/sentences/files/file_pairs.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include <fmt/format.h>

#include "aligner/bitext/languages.hpp"
#include "interlin/document/document.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/folder.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner::beads {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view separators = "/._- ()";

/// A language's code in a path, such as `de` or `pt_BR`, with the separator before it.
struct Code {
  std::size_t start;
  std::size_t end;
  std::string language;
  std::string tag;
};

std::vector<Code> codes_in(const std::string& path) {
  const auto word_end = [&](std::size_t start) {
    return std::min(path.find_first_of(separators, start), path.size());
  };
  std::vector<Code> codes;
  for (std::size_t start = 0, end = 0; start < path.size(); start = end + 1) {
    end = word_end(start);
    const std::string word = path.substr(start, end - start);
    const std::string language = text::is_ascii(word) ? language_coded(text::fold_case(word)) : "";
    if (language.empty()) continue;
    std::string tag = language;
    if (end < path.size() && (path[end] == '-' || path[end] == '_')) {
      const std::string next = path.substr(end + 1, word_end(end + 1) - end - 1);
      if (is_region_or_script(language, next)) {
        tag += '-' + next;
        end += 1 + next.size();
      }
    }
    codes.push_back({start, end, language, tag});
  }
  return codes;
}

/// One side's files.
struct Listing {
  std::string folder;
  /// Within the folder.
  std::vector<std::string> names;
  /// The language whose code the names have, if any, and as they write it.
  std::string language = {};
  std::string tag = {};

  /// The name without that code and without separators. Empty if it lacks one that it `needs`.
  std::string key(std::string name, bool with_extension, bool needs_code) const {
    bool has_code = false;
    std::vector<Code> codes = codes_in(name);
    std::ranges::reverse(codes);
    for (const Code& code : codes) {
      if (code.language != language) continue;
      name.erase(code.start, code.end - code.start);
      has_code = true;
    }
    if (needs_code && !has_code) return {};
    if (io::compression_of(name) != io::Compression::none) name.resize(name.rfind('.'));
    if (!with_extension && document::format_by_extension(name)) name.resize(name.rfind('.'));
    std::string key = "/";
    for (const char byte : text::is_valid_utf8(name) ? text::fold_case(name) : name) {
      const bool separates = separators.find(byte) != std::string_view::npos;
      if (!separates || !key.ends_with('/')) key += separates ? '/' : byte;
    }
    return key.ends_with('/') ? key : key + '/';
  }
};

/// A side's language is the one whose code its names have most, beyond those of the other side.
void find_languages(BySide<Listing>& sides, const BySide<std::string>& given) {
  BySide<std::map<std::string, std::pair<std::ptrdiff_t, std::string>>> seen;
  for (const Side side : both_sides) {
    for (const std::string& name : sides[side].names) {
      for (const Code& code : codes_in(name)) {
        seen[side][code.language] = {seen[side][code.language].first + 1, code.tag};
      }
    }
  }
  for (const Side side : both_sides) {
    if (!given[side].empty()) {
      sides[side].language = Language(given[side]).code;
      sides[side].tag = given[side];
      continue;
    }
    std::ptrdiff_t most = (std::ssize(sides[side].names) - 1) / 2;
    for (const auto& [language, found] : seen[side]) {
      const auto others = seen[other(side)].find(language);
      const bool is_variant =
          others != seen[other(side)].end() && others->second.second != found.second;
      const std::ptrdiff_t lead =
          found.first -
          (others == seen[other(side)].end() || is_variant ? 0 : others->second.first);
      if (lead <= most) continue;
      most = lead;
      sides[side].language = language;
      sides[side].tag = found.second;
    }
  }
}

/// A code on one side alone may mean anything: `guide_MT.md` need not be Maltese.
BySide<std::string> tags_of(const BySide<Listing>& sides) {
  if (sides.source.tag.empty() || sides.target.tag.empty()) return {};
  return {sides.source.tag, sides.target.tag};
}

/// Moves to `pairs` the files whose key is that of just one file on each side.
template <class Key>
void pair_by(BySide<Listing>& sides, std::vector<FilePair>& pairs, Key key_of) {
  std::map<std::string, BySide<std::vector<std::string>>> by_key;
  for (const Side side : both_sides) {
    for (std::string& name : std::exchange(sides[side].names, {})) {
      by_key[key_of(sides[side], name)][side].push_back(name);
    }
  }
  for (const auto& [key, names] : by_key) {
    if (!key.empty() && names.source.size() == 1 && names.target.size() == 1) {
      pairs.push_back({names.source[0],
                       {(fs::path(sides.source.folder) / names.source[0]).string(),
                        (fs::path(sides.target.folder) / names.target[0]).string()}});
      continue;
    }
    for (const Side side : both_sides) {
      sides[side].names.insert(sides[side].names.end(), names[side].begin(), names[side].end());
    }
  }
}

Listing list_documents(const std::string& folder, bool takes_any, std::set<std::string>& notes) {
  Listing listing{folder, {}};
  for (const std::string& path : io::files_under(folder)) {
    const std::string extension = io::format_extension(path);
    if (!document::remedy_for(path).empty()) {
      notes.insert(fmt::format("{}: passed over: {}", path, document::remedy_for(path)));
    } else if (takes_any || document::format_by_extension(path) || extension.empty() ||
               (extension.size() == 2 && !language_coded(extension).empty())) {
      listing.names.push_back(fs::path(path).lexically_relative(folder).generic_string());
    } else {
      notes.insert(path + ": passed over: its extension is that of no document");
    }
  }
  return listing;
}

FilePairs pair_folders(const BySide<std::string>& folders, const BySide<std::string>& languages,
                       bool takes_any) {
  const bool is_one = fs::equivalent(folders.source, folders.target);
  if (is_one && (languages.source.empty() || languages.target.empty())) {
    throw UsageError(fmt::format("to pair the files of one folder, give their codes with {} and {}",
                                 setting("source_language"), setting("target_language")));
  }
  std::set<std::string> notes;
  BySide<Listing> sides{list_documents(folders.source, takes_any, notes),
                        list_documents(folders.target, takes_any, notes)};
  find_languages(sides, {});
  FilePairs result{{}, tags_of(sides)};
  find_languages(sides, languages);
  for (const Side side : both_sides) {
    if (!languages[side].empty()) result.languages[side] = languages[side];
  }
  if (is_one) {
    for (const Side side : both_sides) {
      std::erase_if(sides[side].names,
                    [&](const auto& name) { return sides[side].key(name, true, true).empty(); });
    }
  } else {
    pair_by(sides, result.pairs, [](const Listing&, const std::string& name) { return name; });
  }
  for (const bool with_extension : {true, false}) {
    pair_by(sides, result.pairs, [&](const Listing& side, const std::string& name) {
      return side.key(name, with_extension, false);
    });
  }
  for (const Side side : both_sides) {
    for (const std::string& name : sides[side].names) {
      notes.insert(fmt::format("{}: passed over: it has no partner in {}",
                               (fs::path(folders[side]) / name).string(), folders[other(side)]));
    }
  }
  if (result.pairs.empty()) {
    throw Error(
        fmt::format("{} and {} hold no two documents of the same name, a language's code aside{}",
                    folders.source, folders.target, notes.empty() ? "" : "; " + *notes.begin()));
  }
  std::ranges::sort(result.pairs, {}, &FilePair::name);
  result.passed_over.assign(notes.begin(), notes.end());
  return result;
}

/// The languages of two paths that are the same but for their codes: `x.en.md`, `docs/de/`.
BySide<std::string> languages_between(const BySide<std::string>& paths) {
  BySide<Listing> sides{{"", {paths.source}}, {"", {paths.target}}};
  find_languages(sides, {});
  if (sides.source.key(paths.source, false, false) !=
      sides.target.key(paths.target, false, false)) {
    return {};
  }
  return tags_of(sides);
}

}  // namespace

FilePairs pair_files(const BySide<std::string>& paths, const BySide<std::string>& languages,
                     bool takes_any) {
  const BySide<bool> is_folder{io::is_folder(paths.source), io::is_folder(paths.target)};
  if (is_folder.source != is_folder.target) {
    const Side side = is_folder.source ? Side::source : Side::target;
    throw Error(fmt::format("{} is a folder and {} is not; name two documents or two folders",
                            paths[side], paths[other(side)]));
  }
  FilePairs result{{{fs::path(paths.source).filename().string(), paths}}, languages};
  if (is_folder.source) result = pair_folders(paths, languages, takes_any);
  const BySide<std::string> named = languages_between(paths);
  for (const Side side : both_sides) {
    if (result.languages[side].empty()) result.languages[side] = named[side];
  }
  return result;
}

}  // namespace interlin::aligner::beads
