#include "interlin/aligner/alignments.hpp"

#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "aligner/words/links/link_lines.hpp"
#include "aligner/words/links/picture.hpp"
#include "aligner/words/pipeline/aligned_text.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "aligner/words/pipeline/write_links.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/model_file.hpp"

namespace interlin::aligner {
namespace {

constexpr io::ModelFormat alignments_format{io::ModelKind::alignments, 2};

Sentence sentence_of(const AlignedPair& pair, Side side) {
  Sentence sentence{
      std::string(pair.text[side]), {pair.tokens[side].begin(), pair.tokens[side].end()}, {}};
  for (const auto [start, end] : character_offsets(pair, side)) {
    sentence.offsets.emplace_back(start, end);
  }
  return sentence;
}

/// Throws UsageError for options that do not suit each other or the bitext.
LinkLines lines_for(const Bitext& bitext, const LinkOptions& options) {
  LinkLines lines{.links = {options.links}, .over = options.links_over.value_or(LinksOver::pieces)};
  if (options.threshold) {
    if (options.links != LinkChoice(Decoding::posterior)) {
      throw UsageError(fmt::format("Viterbi links have no threshold; leave out {} or {}",
                                   setting("threshold"), setting("links")));
    }
    require_valid(options);
    lines.links.threshold = options.threshold;
  }
  if (options.links_over && bitext.options().subwords == Subwords::none) {
    throw UsageError(fmt::format("{} needs {}", setting("links_over"), setting("subwords")));
  }
  return lines;
}

/// Bare links are of use only where they count the input's own tokens, line by line.
LinkFormat settle_format(std::optional<LinkFormat> asked, const Bitext& bitext,
                         const ReadSettings& reading, LinksOver over) {
  const bool has_ids = aligner::has_ids(bitext.format());
  if (has_ids && asked == LinkFormat::links) {
    throw UsageError(
        fmt::format("bare links could not be matched to this file's records; use {} or jsonl",
                    setting("output_format", "tokens")));
  }
  const bool over_pieces = reading.subwords != Subwords::none && over == LinksOver::pieces;
  const bool own_tokens = reading.text.tokenisation == Tokenisation::own || over_pieces;
  return asked.value_or(own_tokens && !has_ids ? LinkFormat::links : LinkFormat::tokens);
}

/// Bare links are a table of one column.
void require_fitting_name(const std::string& path, LinkFormat format) {
  const std::string_view own = format == LinkFormat::jsonl   ? "jsonl"
                               : format == LinkFormat::links ? "tsv"
                                                             : "";
  io::require_extension(path, {own}, "these links",
                        "name a .txt file, or a .jsonl file for JSON lines");
}

}  // namespace

std::string Alignment::picture() const {
  using Tokens = std::vector<std::string_view>;
  return draw_alignment(Tokens(source.tokens.begin(), source.tokens.end()),
                        Tokens(target.tokens.begin(), target.tokens.end()), links);
}

std::size_t Alignments::size() const { return text_->size(); }
Links Alignments::links(std::size_t pair) const { return text_->links(pair); }

Alignment Alignments::operator[](std::size_t pair) const {
  return text_->with_pair(pair, [](const AlignedPair& shown) {
    return Alignment{std::string(shown.segment.id), sentence_of(shown, Side::source),
                     sentence_of(shown, Side::target), shown.links};
  });
}

Alignments Alignments::slice(std::size_t first, std::size_t count) const {
  return Alignments(text_->slice(first, count), inputs_);
}

void Alignments::save(const std::string& path, LinkFormat format,
                      const Execution& execution) const {
  const auto write_part = [&](std::size_t index, std::string& lines) {
    const AlignedText::Part& part = text_->parts()[index];
    PairPresenter presenter = text_->presenter();
    lines.clear();
    for (std::size_t pair = 0; pair < part.records.size(); ++pair, lines += '\n') {
      if (format == LinkFormat::links && !presenter.carries_links()) {
        append_links(lines, part.links_of(pair));
      } else {
        append_result(lines, presenter.present(part.records[pair], part.links_of(pair)),
                      text_->first_pair_of(index) + pair, format);
      }
    }
  };
  require_fitting_name(path, format);
  io::OutputFile file(path, inputs_);
  execution.progress->begin("writing links", text_->parts().size());
  map_in_order<std::string>(execution.threads, text_->parts().size(), write_part,
                            [&](std::size_t, const std::string& lines) {
                              file.write(lines);
                              execution.progress->advance(1);
                            });
  file.commit();
}

std::string Alignments::to_bytes() const {
  std::string bytes;
  io::write_model(
      alignments_format, [&](io::ModelWriter& writer) { text_->save(writer); },
      [&](std::string_view piece) { bytes += piece; });
  return bytes;
}

Alignments Alignments::from_bytes(std::string_view bytes, const std::string& name) {
  io::ModelReader reader(*io::open_memory(bytes), name, alignments_format);
  return Alignments(AlignedText::load(reader));
}

Alignments align(const Bitext& bitext, const ModelSource& model, const LinkOptions& options,
                 const Execution& execution) {
  const LinkLines wanted = lines_for(bitext, options);
  BitextRun run(bitext, model, execution, {});
  BatchSource& pairs = run.pass(Keep::records);
  auto text = std::make_shared<AlignedText>(run.reading().splitting(), wanted.over);
  align_batches<AlignedText::Part>(
      pairs, run.model(), wanted.links,
      [](const Batch& batch, const DecodedPair& decoded, AlignedText::Part& part) {
        part.add(batch.records[decoded.pair], decoded.links);
      },
      // A copy takes no more memory than it needs, and the buffers serve again.
      [&](const Batch&, AlignedText::Part& part) {
        text->add(part);
        part.clear();
      });
  run.finish("");
  return Alignments(std::move(text), run.inputs());
}

void write_links(const Bitext& bitext, const LinkOutput& output, const ModelSource& model,
                 const LinkOptions& options, const Execution& execution) {
  LinkLines lines = lines_for(bitext, options);
  BitextRun run(bitext, model, execution, {});
  const bool is_json = !output.format && io::format_extension(output.path) == "jsonl";
  lines.format =
      is_json ? LinkFormat::jsonl : settle_format(output.format, bitext, run.reading(), lines.over);
  require_fitting_name(output.path, lines.format);
  const io::Sink sink = run.open_output(output.path);
  const auto open = [&](const std::string& path) {
    require_fitting_name(path, lines.format);
    return path.empty() ? io::Sink() : run.open_output(path);
  };
  const BySide<io::Sink> directions{open(output.forward_links), open(output.reverse_links)};
  BatchSource& pairs = run.pass(lines.needs(run.reading().subwords));
  run.finish(
      fmt::format("links: {}", write_link_lines(pairs, run.model(), lines, sink, directions)));
}

}  // namespace interlin::aligner
