#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "interlin/aligner/links.hpp"
#include "interlin/aligner/model.hpp"

namespace interlin::aligner {

/// One side of a pair.
struct Sentence {
  std::string text;
  std::vector<std::string> tokens;
  /// Where each token starts and ends in `text`, in characters.
  std::vector<std::pair<std::size_t, std::size_t>> offsets;
};

struct Alignment {
  /// The record's id, in the formats that leave some records out.
  std::string id;
  Sentence source;
  Sentence target;
  /// Sorted.
  Links links;

  /// An SVG element without a script, in the colour of the page around it.
  std::string picture() const;
};

class AlignedText;

/// The text and the links of many pairs, in memory. Copies share them, and many threads may read
/// them at once.
class Alignments {
 public:
  std::size_t size() const;
  /// Throws std::out_of_range past the end.
  Alignment operator[](std::size_t pair) const;
  /// A pair's links alone, which is quicker.
  Links links(std::size_t pair) const;
  Alignments slice(std::size_t first, std::size_t count) const;

  /// The files that they were made from.
  const std::vector<std::string>& inputs() const { return inputs_; }
  /// Writes a line for each pair. Throws Error for one of the inputs.
  void save(const std::string& path, LinkFormat format = LinkFormat::links,
            const Execution& execution = {}) const;

  std::string to_bytes() const;
  static Alignments from_bytes(std::string_view bytes, const std::string& name = "the bytes");

  /// For the library itself.
  explicit Alignments(std::shared_ptr<const AlignedText> text, std::vector<std::string> inputs = {})
      : text_(std::move(text)), inputs_(std::move(inputs)) {}

 private:
  std::shared_ptr<const AlignedText> text_;
  std::vector<std::string> inputs_;
};

Alignments align(const Bitext& bitext, const ModelSource& model = {},
                 const LinkOptions& options = {}, const Execution& execution = {});

struct LinkOutput {
  std::string path = "-";
  /// None: `jsonl` if the path ends so, bare links for the input's own tokens, or else `tokens`.
  std::optional<LinkFormat> format = {};
  /// If not empty, files for each direction's Viterbi links, in the same format.
  std::string forward_links = {};
  std::string reverse_links = {};
};

inline OptionTable table_of(LinkOutput& output) {
  return {option::main_output(output.path, "the links"),
          option::output_format(output.format, link_format_names,
                                "what a line holds (default: jsonl for a .jsonl file, else links, "
                                "or tokens for raw text)"),
          option::output("forward_links", output.forward_links,
                         "also write the links that give each target word one"),
          option::output("reverse_links", output.reverse_links,
                         "and those that give each source word one")};
}

/// Writes a line for each pair, and keeps none in memory.
void write_links(const Bitext& bitext, const LinkOutput& output, const ModelSource& model = {},
                 const LinkOptions& options = {}, const Execution& execution = {});

}  // namespace interlin::aligner
