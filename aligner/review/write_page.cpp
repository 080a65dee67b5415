#include <filesystem>

#include <fmt/format.h>

#include "aligner/review/page.hpp"
#include "aligner/words/pipeline/bitext_run.hpp"
#include "interlin/aligner/page.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {

namespace {

std::string title_of(const Bitext& bitext) {
  if (bitext.paths().empty()) return "Sentence pairs";
  const std::filesystem::path first = bitext.paths().front();
  const std::string name = (first.has_filename() ? first : first.parent_path()).filename().string();
  const std::size_t more = bitext.paths().size() - 1;
  return more > 0 ? fmt::format("{} and {} more", name, more) : name;
}

}  // namespace

void write_page(const Bitext& bitext, const std::string& path, const ModelSource& model,
                const PageOptions& options, const Execution& execution) {
  io::require_extension(path, {"html"}, "the page", "name an .html file");
  require_valid(options);
  std::optional<GoldFile> gold_file = options.gold;
  if (gold_file && gold_file->encoding.empty()) gold_file->encoding = bitext.options().encoding;
  const auto gold = gold_file ? std::make_unique<Gold>(*gold_file) : nullptr;
  BitextRun run(bitext, model, execution,
                // Gold links count the input's own tokens.
                {.tokenisation = gold ? Tokenisation::own : Tokenisation::words,
                 .inputs = {options.gold ? options.gold->path : ""},
                 .languages = options.languages,
                 .calibrates_scores = true});
  const io::Sink sink = run.open_output(path);
  const StoredBitext& stored = run.store(Keep::records);
  std::size_t size = 0;
  const auto write = [&](std::string_view bytes) {
    size += bytes.size();
    sink(bytes);
  };
  make_page(stored, run.model(), title_of(bitext), options, gold.get(), write, execution);
  run.finish(fmt::format("page: {} bytes", size));
}

}  // namespace interlin::aligner
