#pragma once

#include <optional>
#include <string>

#include "interlin/aligner/bitext.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner {

struct ConvertOutput {
  std::string path = "-";
  /// None: as the extension says, or else `text`. MO, CoNLL-U and USFM are only read.
  std::optional<BitextFormat> format = {};
  /// If not empty, the file for the targets, and `path` has only the sources.
  std::string output_target = {};
  /// If not empty, lists what the format has no place for, with the reason. Without it, a pair
  /// that could not be written unchanged is an Error.
  std::string rejected = {};
  /// Where the input does not name them.
  BySide<std::string> languages = {};
};

inline OptionTable table_of(ConvertOutput& output) {
  Names<BitextFormat> written = bitext_format_names;
  std::erase_if(written, [](const auto& named) {
    return named.first == "mo" || named.first == "conllu" || named.first == "usfm";
  });
  return OptionTable{
             option::main_output(output.path, "the bitext"),
             option::output_format(output.format, written,
                                   "its format (default: as its extension says, or text)"),
             option::output("output_target", output.output_target,
                            "write the targets here, and only the sources to the main output"),
             option::output("rejected", output.rejected,
                            "list what the format has no place for, with the reason")} +
         language_rows(output.languages);
}

/// Writes a bitext in another format, with its text unchanged, in flat memory.
void convert(const Bitext& bitext, const ConvertOutput& output, const Execution& execution = {});

}  // namespace interlin::aligner
