#include "interlin/aligner/link_files.hpp"

#include <fmt/format.h>

#include "aligner/bitext/file_list.hpp"
#include "aligner/bitext/lines/pair_reader.hpp"
#include "aligner/words/links/carry.hpp"
#include "aligner/words/links/link_lines.hpp"
#include "aligner/words/pipeline/aligned_text.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

/// The map of one side, whose new text `new_pairs` has just given.
TokenMap map_side(const Segment& old_pair, const Segment& new_pair, Side side,
                  const RecordReader& new_pairs) {
  std::string old_words;
  std::string new_words;
  std::vector<std::string_view> old_tokens;
  std::vector<std::string_view> new_tokens;
  text::split_at_blanks(old_pair.words(side, old_words), old_tokens);
  text::split_at_blanks(new_pair.words(side, new_words), new_tokens);
  if (new_tokens.size() > max_sentence_tokens) {
    throw io::BadLine(new_pairs.name(), new_pairs.place(),
                      fmt::format("a side has {} tokens, and the limit is {}; split the pair",
                                  new_tokens.size(), max_sentence_tokens));
  }
  if (std::optional<TokenMap> map = map_tokens(old_tokens, new_tokens)) return *std::move(map);
  throw io::BadLine(
      new_pairs.name(), new_pairs.place(),
      "the text is not the one that the links were made for; tokenise the same text, or pass " +
          setting("skip_bad_lines", switched_on));
}

}  // namespace

struct LinkedBitext::State : LinkedRecords {
  using LinkedRecords::LinkedRecords;
  std::vector<std::string> inputs;
};

LinkedBitext::LinkedBitext(const Bitext& bitext, const std::string& links_path)
    : state_(std::make_unique<State>(bitext, links_path)) {
  state_->inputs = io::lasting_paths(list_files(bitext.paths()));
  state_->inputs.push_back(io::lasting_path(links_path));
}

LinkedBitext::~LinkedBitext() = default;

Alignments LinkedBitext::next() {
  constexpr std::size_t pairs_at_once = 256;
  AlignedText::Part part;
  for (Segment pair; part.records.size() < pairs_at_once && state_->next(pair);) {
    part.add(pair, state_->links());
  }
  auto text = std::make_shared<AlignedText>(Splitting(), LinksOver::words);
  text->add(std::move(part));
  return Alignments(std::move(text), state_->inputs);
}

void symmetrize_files(const std::string& forward, const std::string& reverse,
                      const std::string& output, const SymmetrizeOptions& options,
                      const Execution& execution) {
  io::OutputSet outputs({forward, reverse});
  io::require_extension(output, {}, "links", "name a .txt file");
  io::OutputFile& file = outputs.open(output);
  LinkReader firsts(forward, {.encoding = options.encoding});
  LinkReader seconds(reverse, {.encoding = options.encoding});
  LinkLine first;
  LinkLine second;
  while (firsts.next(first)) {
    if (!seconds.next(second))
      fail_unequal_lengths(position_of(seconds.lines()), position_of(firsts.lines()));
    file.write(
        to_string(symmetrize(links_of(first, firsts), links_of(second, seconds), options.method)) +
        '\n');
  }
  if (seconds.next(second))
    fail_unequal_lengths(position_of(firsts.lines()), position_of(seconds.lines()));
  outputs.commit();
  execution.progress->note(fmt::format("pairs: {}", firsts.lines().line_number()));
}

void retokenize(const Bitext& bitext, const std::string& links_path, const Bitext& to,
                const std::string& output, const Execution& execution) {
  std::vector<std::string> inputs = bitext.paths();
  inputs.insert(inputs.end(), to.paths().begin(), to.paths().end());
  inputs.push_back(links_path);
  io::OutputSet outputs(inputs);
  io::require_extension(output, {}, "links", "name a .txt file");
  io::OutputFile& file = outputs.open(output);

  LinkedRecords before(bitext, links_path);
  PairCursor after(open_records(to));
  Segment new_pair;
  std::size_t pairs = 0;
  for (Segment old_pair; before.next(old_pair); ++pairs) {
    if (!after.next(new_pair))
      fail_unequal_lengths(position_of(after.records()), before.position());
    try {
      const BySide<TokenMap> maps{map_side(old_pair, new_pair, Side::source, after.records()),
                                  map_side(old_pair, new_pair, Side::target, after.records())};
      file.write(to_string(carry_links(before.links(), maps)));
    } catch (const io::BadLine& problem) {
      if (!to.options().skip_bad_lines) throw;
      execution.progress->note("skipped " + spell_settings(problem.message(), execution.spelling));
    }
    file.write("\n");
  }
  if (after.next(new_pair)) fail_unequal_lengths(before.position(), position_of(after.records()));
  outputs.commit();
  execution.progress->note(fmt::format("pairs: {}", pairs));
}

}  // namespace interlin::aligner
