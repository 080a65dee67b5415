#include "interlin/hmm_files/sequence_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "interlin/io/file_name.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

using namespace discrete;

bool is_separator(char character) { return static_cast<unsigned char>(character) <= ' '; }

std::vector<std::string> first_names(const text::Vocabulary& names, std::size_t count) {
  std::vector<std::string> list;
  for (text::WordId id = 0; id < std::min(count, names.size()); ++id) list.emplace_back(names[id]);
  return list;
}

std::string preview(const text::Vocabulary& names) {
  constexpr std::size_t shown = 10;
  std::string text;
  for (const std::string& name : first_names(names, shown)) text += " " + name;
  return names.size() > shown ? fmt::format("{} and {} more", text, names.size() - shown) : text;
}

}  // namespace

SequenceReader::SequenceReader(const std::string& path, const Options& options, Kind kind)
    : lines_(path, {.encoding = options.encoding, .split_long_lines = true}),
      kind_(kind),
      missing_(options.missing),
      adds_names_(true) {}

SequenceReader::SequenceReader(const std::string& path, const Options& options,
                               const Parameters& model)
    : SequenceReader(path, options, model.kind) {
  adds_names_ = false;
  for (const std::string& name : model.states) states_.add(name);
  for (const std::string& name : model.symbols) symbols_.add(name);
}

bool SequenceReader::next(Sequence& sequence) {
  sequence.symbols.clear();
  sequence.labels.clear();
  std::string_view piece;
  if (is_fasta_) return next_record(sequence);
  if (!lines_.next(piece)) return false;
  first_line_ = lines_.line_number();
  if (!has_begun_) recognise(text::trim(piece));
  if (is_fasta_) return next_record(sequence);
  do {
    read_piece(piece, sequence);
  } while (lines_.line_continues() && lines_.next(piece));
  if (!cut_token_.empty()) add_token(text::normalise(std::exchange(cut_token_, {})), sequence);
  if (!sequence.labels.empty()) sequence.labels.resize(path_length(kind_, sequence), unlabelled);
  return true;
}

/// What a model has as a symbol is one, whatever it looks like.
void SequenceReader::recognise(std::string_view first_piece) {
  first_piece = {std::ranges::find_if_not(first_piece, is_separator), first_piece.end()};
  has_begun_ = !first_piece.empty();
  const std::string_view token(first_piece.begin(),
                               std::ranges::find_if(first_piece, is_separator));
  if (!has_begun_ || symbols_.find(token) != text::no_word) return;
  const std::string extension = io::format_extension(lines_.name());
  is_fasta_ = token[0] == '>' &&
              (token.size() > 1 || text::is_among(extension, "fasta fa fna faa ffn fas"));
  if (is_fasta_) {
    heading_line_ = lines_.line_number();
    return;
  }
  const bool has_commas = token == first_piece && token.size() > 2 &&
                          token.substr(1, token.size() - 2).find_first_of(",;") != token.npos;
  if (extension == "csv" || has_commas) {
    lines_.fail(
        "this looks like a table, but commas and semicolons do not part symbols; write each "
        "sequence on one line with spaces between its symbols, or for a table of numbers, train "
        "with " +
        setting("emission", "gaussian"));
  }
  if (text::is_among(extension, "fastq fq gb gbk sam vcf json jsonl xml html") ||
      token.starts_with("{\"") || token == "<?xml" ||
      (token == "LOCUS" && first_piece.find(" bp ") != token.npos)) {
    lines_.fail(
        "this is not a file of sequences; give FASTA, or each sequence on one line with spaces "
        "between its symbols");
  }
}

bool SequenceReader::next_record(Sequence& sequence) {
  first_line_ = std::exchange(heading_line_, 0);
  if (first_line_ == 0) return false;
  std::string_view piece;
  for (std::size_t heading = first_line_; lines_.next(piece);) {
    if (lines_.line_number() == heading) continue;
    if (piece.starts_with(';')) {
      heading = lines_.line_number();
    } else if (piece.starts_with('>')) {
      heading_line_ = lines_.line_number();
      break;
    } else {
      add_letters(piece, sequence);
    }
  }
  return true;
}

/// Small letters only mark repeats, so they are the same symbols, unless the model has them.
void SequenceReader::add_letters(std::string_view piece, Sequence& sequence) {
  for (char letter : piece) {
    if (is_separator(letter)) continue;
    if (letter >= 'a' && letter <= 'z' && symbols_.find({&letter, 1}) == text::no_word)
      letter += 'A' - 'a';
    const bool is_position =
        letter >= '0' && letter <= '9' && symbols_.find({&letter, 1}) == text::no_word;
    if (!text::is_ascii({&letter, 1}) || letter == '/' || is_position)
      lines_.fail("a FASTA sequence holds only letters, '-' and '*'");
    add_token({&letter, 1}, sequence);
  }
}

std::vector<Sequence> SequenceReader::read_all() {
  std::vector<Sequence> sequences;
  for (Sequence sequence; next(sequence);) {
    if (sequence.empty()) continue;
    sequences.push_back(sequence);
    line_numbers_.push_back(first_line_);
  }
  if (sequences.empty()) throw Error(fmt::format("{}: there are no sequences", lines_.name()));
  const auto is_single = [](const Sequence& each) {
    return each.symbols.size() == 1 && each.labels.empty();
  };
  if (adds_names_ && sequences.size() > 1 && std::ranges::all_of(sequences, is_single)) {
    throw Error(
        fmt::format("{}: every line has one symbol, so no transition can be learned; write each "
                    "sequence on one line with spaces between its symbols, or for numbers, pass {}",
                    lines_.name(), setting("emission", "gaussian")));
  }
  return sequences;
}

void SequenceReader::fail(const BadSequence& error) const {
  throw io::BadLine(lines_.name(), line_numbers_.at(error.index()), error.problem());
}

std::vector<std::string> SequenceReader::states() const { return first_names(states_, max_states); }

std::vector<std::string> SequenceReader::symbols() const {
  return first_names(symbols_, max_symbols);
}

void SequenceReader::read_piece(std::string_view piece, Sequence& sequence) {
  const std::string joined = cut_token_.empty() ? "" : std::exchange(cut_token_, {}).append(piece);
  if (!joined.empty()) piece = joined;
  const bool is_ascii = text::is_ascii(piece);
  for (auto start = piece.begin(); start != piece.end();) {
    const auto end = std::find_if(start, piece.end(), is_separator);
    const std::string_view token(start, end);
    if (token.size() > max_token_bytes) {
      lines_.fail(
          fmt::format("a symbol is longer than the limit of {} bytes; put spaces between "
                      "the symbols",
                      max_token_bytes));
    }
    if (end == piece.end() && lines_.line_continues()) {
      cut_token_ = token;
    } else if (!token.empty()) {
      is_ascii ? add_token(token, sequence) : add_token(text::normalise(token), sequence);
    }
    start = std::find_if_not(end, piece.end(), is_separator);
  }
}

void SequenceReader::add_token(std::string_view token, Sequence& sequence) {
  if (sequence.symbols.size() == max_sequence_length) {
    lines_.fail(fmt::format("more than the limit of {} symbols; split it", max_sequence_length));
  }
  // A model's own symbols may hold a slash.
  if (const Symbol known = symbols_.find(token);
      known != text::no_word && !adds_names_ && token != missing_) {
    sequence.symbols.push_back(known);
    return;
  }
  const std::size_t slash = token.rfind('/');
  if (slash == std::string_view::npos || slash + 1 == token.size()) {
    sequence.symbols.push_back(number_of(token, false, sequence));
    return;
  }
  if (kind_ == Kind::chain) {
    lines_.fail(fmt::format("unknown symbol '{}'; a Markov chain takes no labels", token));
  }
  if (slash > 0) {
    sequence.symbols.push_back(number_of(token.substr(0, slash), false, sequence));
  } else if (kind_ != Kind::arc_emission || !sequence.empty()) {
    lines_.fail(
        fmt::format("'{}' labels no symbol; only a model that emits on arcs ({}) takes "
                    "such a label, at the start of a line",
                    token, setting("arcs", switched_on)));
  }
  add_label(token.substr(slash + 1), sequence);
}

void SequenceReader::add_label(std::string_view state, Sequence& sequence) {
  sequence.labels.resize(path_length(kind_, sequence), unlabelled);
  sequence.labels.back() = number_of(state, true, sequence);
}

Symbol SequenceReader::number_of(std::string_view name, bool is_state, const Sequence& sequence) {
  if (!is_state && name == missing_) return missing;
  text::Vocabulary& names = is_state ? states_ : symbols_;
  const text::WordId number = adds_names_ ? names.add(name) : names.find(name);
  const std::string_view what = is_state ? "state" : "symbol";
  if (number == text::no_word) {
    lines_.fail(fmt::format("unknown {} '{}' at step {}; the model has{}", what, name,
                            sequence.symbols.size() + (is_state ? 0 : 1), preview(names)));
  }
  if (const std::size_t most = is_state ? max_states : max_symbols; number >= most) {
    lines_.fail(fmt::format("'{}' is one more than the limit of {} {}s", name, most, what));
  }
  return number;
}

}  // namespace interlin::hmm_files
