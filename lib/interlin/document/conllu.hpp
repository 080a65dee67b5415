#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <vector>

#include "interlin/io/line_reader.hpp"

namespace interlin::document {

/// One line of CoNLL-U. Its fields are views of that line.
struct ConlluLine {
  enum class Kind { blank, comment, word, multiword, empty_node };
  enum Column : std::size_t {
    id,
    form,
    lemma,
    upos,
    xpos,
    feats,
    head,
    deprel,
    deps,
    misc,
    columns
  };

  std::string_view operator[](Column column) const { return fields[column]; }

  Kind kind = Kind::blank;
  /// For a word, a multiword or an empty node. One that CoNLL-U Plus leaves out is "_".
  std::array<std::string_view, columns> fields = {};
  /// How many words a multiword stands for. Only a strict reader counts them.
  std::size_t word_count = 0;
};

struct ConlluOptions {
  /// Also refuse further columns, an empty FORM, and IDs or ranges that do not count the words. A
  /// caller that only takes the words in their order can let those pass.
  bool is_strict = true;
  /// The setting with which a user names another format.
  std::string_view format_setting = "input_format";
};

/// Takes CoNLL-U or CoNLL-U Plus apart line by line. It neither waits for input nor keeps any, so
/// its caller may answer a pipe between any two lines, and sets its own limit on a sentence.
class ConlluReader {
 public:
  /// `lines` must outlive the reader, which names its last line in errors.
  explicit ConlluReader(const io::LineReader& lines, const ConlluOptions& options = {})
      : lines_(lines), options_(options) {}

  /// Reads the line that `lines` gave last. The result is valid until the next call. A blank line
  /// ends a sentence. Throws BadLine.
  const ConlluLine& take(std::string_view line);

  /// False for a column that the file's `global.columns` leaves out.
  bool has(ConlluLine::Column column) const;

  /// Ends the sentence at the end of the file. Throws BadLine inside a multiword.
  void end_sentence();

 private:
  void take_columns(std::string_view names);
  void take_row(std::string_view line);
  void check_row();
  [[noreturn]] void fail_columns(std::size_t found) const;

  const io::LineReader& lines_;
  ConlluOptions options_;
  ConlluLine line_;
  /// Which of ours each column of the file is; `columns` for none.
  std::vector<std::size_t> order_{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  /// The words of this sentence so far, and the last that a range has named.
  std::size_t words_ = 0;
  std::size_t multiword_end_ = 0;
};

/// Whether a line has the ten columns of CoNLL-U, the first of them a number.
bool is_conllu_row(std::string_view line);

}  // namespace interlin::document
