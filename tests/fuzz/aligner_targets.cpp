#include <array>
#include <map>
#include <set>
#include <vector>

#include "aligner/bitext/formats.hpp"
#include "aligner/bitext/word_lists.hpp"
#include "aligner/bitext/xml/tbx_reader.hpp"
#include "aligner/cleaning/scores.hpp"
#include "aligner/cleaning/verdicts.hpp"
#include "aligner/glossary/concordance/checker.hpp"
#include "aligner/glossary/concordance/occurrences.hpp"
#include "aligner/glossary/concordance/writers.hpp"
#include "aligner/glossary/dictionary/dictionary.hpp"
#include "aligner/glossary/dictionary/export.hpp"
#include "aligner/glossary/dictionary/word_translator.hpp"
#include "aligner/words/links/carry.hpp"
#include "aligner/words/links/correction_file.hpp"
#include "aligner/words/links/gold.hpp"
#include "aligner/words/pipeline/write_links.hpp"
#include "aligner/words/training/swap_sides.hpp"
#include "aligner/words/training/train.hpp"
#include "interlin/aligner/transfer.hpp"
#include "interlin/io/model_file.hpp"
#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"
#include "tests/fuzz/targets.hpp"

namespace interlin::fuzz {
namespace {

using namespace aligner;

const Execution one_thread{.threads = 1};

void expect_text(std::string_view text) { expect(text::is_valid_utf8(text), "output is UTF-8"); }

/// Reads, cuts and shows every record.
void read_records(const BitextFiles& files, ReadSettings options) {
  const auto records = open_records(files);
  options.skip_bad_lines = true;
  BatchReader reader(*records, options, one_thread);
  PairPresenter presenter(options.splitting(), LinksOver::pieces);
  for (RecordBatch batch; reader.fill(batch);) {
    for (std::size_t index = 0; index < batch.size(); ++index) {
      std::string line;
      append_result(line, presenter.present(batch[index], {}), index, LinkFormat::jsonl);
      expect_text(line);
    }
  }
}

Target one_file(BitextFormat format, Subwords subwords = Subwords::none) {
  return [=](std::string_view bytes) {
    const Tokenisation usual = bytes.size() % 2 == 0 ? Tokenisation::own : Tokenisation::words;
    read_records({{file_of(bytes)}, {format}}, {.text = {tokenisation_of(format, false, usual)},
                                                .subwords = subwords,
                                                .whole_records = bytes.size() % 3 == 0});
  };
}

/// What a format takes of a bitext, it gives back. Every other pair is rejected.
Target hand_on(BitextFormat format) {
  return [=](std::string_view bytes) {
    using enum BitextFormat;
    const BitextFormat other =
        std::array{text, tsv, csv, jsonl, tmx, xliff, po, xlsx}[bytes.size() % 8];
    const Bitext input(file_of(bytes), {format});
    Partition partition(input, {"kept", other, "", "rejected", bytes.size() % 3 == 0});
    std::map<std::string, std::string> files;
    partition.open([&](const std::string& path) {
      return [&file = files[path]](std::string_view part) { file += part; };
    });
    const auto records = open_records(input);
    BatchReader reader(*records,
                       {.languages = {"en", "de"}, .whole_records = true, .checks_tokens = false},
                       one_thread);
    std::set<std::pair<std::string, std::string>> pairs;
    for (RecordBatch batch; reader.fill(batch);) {
      std::vector<Verdict> verdicts(batch.size());
      for (std::size_t pair = 1; pair < batch.size(); pair += 2) verdicts[pair].reason = "odd";
      batch.for_each_record([&](const Record& record, std::size_t) {
        for (const Segment& each : record.segments)
          pairs.emplace(each.text.source, each.text.target);
      });
      partition.add(batch, reader.pair_count() - batch.size(), verdicts, reader.languages());
    }
    partition.finish(one_thread);
    // A table is copied cell by cell, and its header may be judged otherwise among fewer rows.
    if (other == format || (is_table(other) && is_table(format))) return;
    PairCursor kept(open_records(BitextFiles{{file_of(files["kept"], 1)}, {other}}));
    for (Segment pair; kept.next(pair);)
      expect(pairs.contains({std::string(pair.text.source), std::string(pair.text.target)}),
             "text is handed on as it was");
  };
}

Target two_files(BitextFormat format) {
  return [=](std::string_view bytes) {
    const auto [source, target] = halves(bytes);
    read_records({{file_of(source), file_of(target, 1)}, {format}}, {});
  };
}

void read_link_lines(std::string_view bytes) {
  LinkReader reader(file_of(bytes));
  for (LinkLine line; reader.next(line);) reader.require_within(line, 1000, 1000);
}

void read_gold(std::string_view bytes) {
  const Gold gold({file_of(bytes)});
  if (gold.sentence_count() > 0) gold[gold.sentence_count() - 1];
}

void match_tokens(std::string_view bytes) {
  if (!text::is_valid_utf8(bytes)) return;
  BySide<std::vector<std::string_view>> tokens;
  text::split_at_blanks(halves(bytes).first, tokens.source);
  text::split_at_blanks(halves(bytes).second, tokens.target);
  for (const Extent run : map_tokens(tokens.source, tokens.target).value_or(TokenMap())) {
    expect(run.start <= run.end && run.end <= tokens.target.size(), "tokens map to tokens");
  }
}

void put_to_work(const Model& model, const StoredBitext& bitext) {
  for (const LinkChoice decoding :
       {LinkChoice(Decoding::posterior), LinkChoice(Symmetrization::grow_diag_final_and)}) {
    StoredBitext::Replay pass(bitext, one_thread);
    write_link_lines(pass, model, {{decoding}, LinkFormat::jsonl}, expect_text);
  }
  StoredBitext::Replay pass(bitext, one_thread);
  write_score_lines(pass, model, {.scores = expect_text});
  LinkedCorpus corpus(bitext, model, {}, one_thread);
  const std::vector<TermPair> glossary{{{"house", "casa"}}, {{"a b", "x"}, true}};
  DepartureWriter departures(UsageFormat::text, expect_text);
  find_departures(corpus, glossary, [&](const Departure& each) { departures.write(each); });
  SearchableCorpus searchable(bitext, model, one_thread);
  write_renderings(Concordance(searchable, "house", {}), UsageFormat::jsonl, expect_text);
  for (const auto build : {build_glossary, build_dictionary}) {
    write_tbx(build(corpus, {.terms = true, .min_count = 1}, Progress::silent()), true, {},
              expect_text);
  }
  expect_text(interlinear_gloss(WordTranslator(model).gloss("The white house is 1 cat.")));
}

StoredBitext bitext_of(std::string_view pairs, const TextSettings& text) {
  const auto records = open_records(BitextFiles{{file_of(pairs)}});
  BitextStream stream(*records, {text}, one_thread);
  return {stream, Keep::records, MemoryPlan(MemoryPlan::least_bound)};
}

void train_and_apply(std::string_view bytes) {
  const StoredBitext bitext = bitext_of(bytes, {Tokenisation::words});
  put_to_work(train_model(bitext.corpus(), {}, one_thread), bitext);
}

/// Every pair of a file gets its markup, by a model of that file.
Target carry_markup(BitextFormat format) {
  return [=](std::string_view bytes) {
    const Bitext bitext(file_of(bytes), {.format = format, .keep_tokens = bytes.size() % 2 == 0});
    for (const MarkedTarget& target : transfer(bitext, {}, one_thread)) expect_text(target.text);
  };
}

void learn_from_corrections(std::string_view bytes) {
  const StoredBitext bitext = bitext_of("a b ||| x y\n", {});
  TrainingSettings settings{.corrections = read_corrections(file_of(bytes), {})};
  for (Correction& pair : settings.corrections) join_pieces(pair, Subwords::bpe);
  put_to_work(swap_sides(train_model(bitext.corpus(), settings, one_thread), one_thread), bitext);
}

/// A checkpoint holds a model too, and goes on to more training.
void use_model(std::string_view payload) {
  const std::string file = sealed({io::ModelKind::aligner, 2}, payload);
  Model model = load_model(*io::open_memory(file), "model", one_thread);
  const StoredBitext bitext =
      bitext_of("The white house . ||| La casa blanca .\nhouses ||| casas x\n", model.text);
  put_to_work(model, bitext);
  continue_training(std::move(model), bitext.corpus(), {}, one_thread);
}

}  // namespace

Targets aligner_targets() {
  return {{"pairs", one_file(BitextFormat::text)},
          {"sentencepiece", one_file(BitextFormat::text, Subwords::sentencepiece)},
          {"bpe", one_file(BitextFormat::text, Subwords::bpe)},
          {"tsv", one_file(BitextFormat::tsv)},
          {"csv", one_file(BitextFormat::csv)},
          {"xlsx", one_file(BitextFormat::xlsx)},
          {"convert-csv", hand_on(BitextFormat::csv)},
          {"convert-po", hand_on(BitextFormat::po)},
          {"convert-tmx", hand_on(BitextFormat::tmx)},
          {"convert-xliff", hand_on(BitextFormat::xliff)},
          {"jsonl", one_file(BitextFormat::jsonl)},
          {"tmx", one_file(BitextFormat::tmx)},
          {"xliff", one_file(BitextFormat::xliff)},
          {"po", one_file(BitextFormat::po)},
          {"mo", one_file(BitextFormat::mo)},
          {"parallel-files", two_files(BitextFormat::text)},
          {"parallel-conllu", two_files(BitextFormat::conllu)},
          {"links", read_link_lines},
          {"gold", read_gold},
          {"corrections", learn_from_corrections},
          {"verdicts", [](std::string_view bytes) { Verdicts(file_of(bytes)).accepts({}); }},
          {"glossary",
           [](std::string_view bytes) {
             read_glossary({file_of(bytes)}, {"en", "fr"}, Progress::silent());
           }},
          {"seeds",
           [](std::string_view bytes) { read_seeds({file_of(bytes)}, {}, Progress::silent()); }},
          {"tbx", [](std::string_view bytes) { read_tbx(file_of(bytes), {}, {}); }},
          {"transfer-lines", carry_markup(BitextFormat::text)},
          {"transfer-spans", carry_markup(BitextFormat::jsonl)},
          {"transfer-tmx", carry_markup(BitextFormat::tmx)},
          {"word-list", [](std::string_view bytes) { read_word_list(file_of(bytes)); }},
          {"retokenize", match_tokens},
          {"aligner-training", train_and_apply},
          {"aligner-model", use_model}};
}

}  // namespace interlin::fuzz
