#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "interlin/aligner/names.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {

/// With its name: the format that is `stated`, or the one that the extension names, or the first.
template <class Format>
auto output_format(const std::string& path, std::optional<Format> stated,
                   const Names<Format>& names) {
  const std::string extension = io::format_extension(path);
  const auto named = std::ranges::find_if(names, [&](const auto& each) {
    return stated ? each.second == stated : each.first == extension;
  });
  return named == names.end() ? names.front() : *named;
}

}  // namespace interlin::aligner
