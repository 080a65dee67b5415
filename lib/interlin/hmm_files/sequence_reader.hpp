#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "interlin/discrete/sequence.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/text/vocabulary.hpp"

namespace interlin::hmm_files {

using discrete::Kind;
using discrete::Sequence;

inline constexpr std::size_t max_sequence_length = std::size_t{1} << 28;
inline constexpr std::size_t max_token_bytes = 4096;

/// Reads one sequence from each line: symbols between spaces, where `symbol/state` labels a step
/// and a leading `/state` the start of an arc-emission path. Or reads FASTA, where each letter is a
/// symbol. Errors name the file and the line.
class SequenceReader {
 public:
  struct Options {
    std::string encoding = {};
    /// The symbol that stands for a missing one, or empty.
    std::string missing = {};
  };

  /// Takes only the names that `model` has.
  SequenceReader(const std::string& path, const Options& options,
                 const discrete::Parameters& model);
  /// Numbers the names as they come.
  SequenceReader(const std::string& path, const Options& options, Kind kind);

  /// Returns false at the end. A blank line is an empty sequence.
  bool next(Sequence& sequence);
  /// All remaining sequences but the empty ones.
  std::vector<Sequence> read_all();
  /// Throws an error about what `read_all` gave, with the line in place of the index.
  [[noreturn]] void fail(const discrete::BadSequence& error) const;

  /// Where the last sequence began.
  std::size_t first_line() const { return first_line_; }
  io::LineReader& lines() { return lines_; }
  /// The names so far, in the order of their numbers.
  std::vector<std::string> states() const;
  std::vector<std::string> symbols() const;

 private:
  void recognise(std::string_view first_piece);
  bool next_record(Sequence& sequence);
  void add_letters(std::string_view piece, Sequence& sequence);
  void read_piece(std::string_view piece, Sequence& sequence);
  void add_token(std::string_view token, Sequence& sequence);
  void add_label(std::string_view state, Sequence& sequence);
  discrete::Symbol number_of(std::string_view name, bool is_state, const Sequence& sequence);

  io::LineReader lines_;
  Kind kind_;
  std::string missing_;
  bool adds_names_;
  bool has_begun_ = false;
  bool is_fasta_ = false;
  std::size_t first_line_ = 0;
  /// The line of the FASTA heading whose record comes next, or 0.
  std::size_t heading_line_ = 0;
  text::Vocabulary states_;
  text::Vocabulary symbols_;
  std::string cut_token_;  // The end of the last piece of a long line.
  std::vector<std::size_t> line_numbers_;
};

}  // namespace interlin::hmm_files
