#include "interlin/aligner/gloss.hpp"

#include <algorithm>
#include <mutex>

#include <fmt/format.h>

#include "aligner/glossary/dictionary/word_translator.hpp"
#include "interlin/document/foreign_format.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner {
namespace {

void require_plain_text(const io::LineReader& lines, std::string_view first_line) {
  const document::ForeignFormat format = document::foreign_format(first_line);
  if (format == document::ForeignFormat::none) return;
  lines.fail(
      fmt::format("found {}, not plain text; give the text without its markup", name_of(format)));
}

}  // namespace

struct Glosser::State {
  State(Aligner given, Side from) : aligner(std::move(given)), translator(aligner.model(), from) {}

  Aligner aligner;
  WordTranslator translator;
  std::mutex mutex;
};

Glosser::Glosser(const Aligner& aligner, bool reverse)
    : state_(std::make_shared<State>(aligner, starting_side(reverse))) {}

const Aligner& Glosser::aligner() const { return state_->aligner; }

std::vector<Gloss> Glosser::gloss(std::string_view text) const {
  text::require_utf8(text);
  const std::scoped_lock lock(state_->mutex);
  return state_->translator.gloss(text);
}

void write_glosses(const Glosser& glosser, const std::string& input, const std::string& output,
                   const GlossOptions& options, const Execution& execution) {
  std::vector<std::string> inputs = glosser.aligner().inputs();
  inputs.push_back(input);
  io::OutputSet outputs(inputs);
  io::require_extension(output, {}, "a gloss", "name a .txt file");
  io::OutputFile& file = outputs.open(output);
  io::LineReader lines(input, {.encoding = options.encoding});
  std::size_t tokens = 0;
  std::size_t unknown = 0;
  for (std::string_view line; lines.next(line);) {
    if (lines.line_number() == 1) require_plain_text(lines, line);
    const std::vector<Gloss> glosses = glosser.gloss(line);
    tokens += glosses.size();
    unknown += std::ranges::count(glosses, true, &Gloss::unknown);
    file.write(options.interlinear ? interlinear_gloss(glosses) + "\n\n"
                                   : plain_gloss(glosses) + "\n");
    if (lines.would_block()) file.flush();
  }
  outputs.commit();
  execution.progress->note(fmt::format("tokens: {}; unknown: {}", tokens, unknown));
}

}  // namespace interlin::aligner
