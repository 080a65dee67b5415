# The engine: from batches of tokens to links.
add_library(interlin_aligner STATIC
  engine/corpus/census.cpp
  engine/corpus/corpus.cpp
  engine/corpus/memory_plan.cpp
  engine/corpus/novelty.cpp
  engine/corpus/pair_batch.cpp
  engine/corpus/sample.cpp
  engine/corpus/survey.cpp
  engine/decoding/decoder.cpp
  engine/decoding/pair_score.cpp
  engine/decoding/posterior_links.cpp
  engine/inference/alignment_trellis.cpp
  engine/inference/batch_inference.cpp
  engine/inference/cell_weights.cpp
  engine/inference/pair_inference.cpp
  links/symmetrize.cpp
  engine/model/class_affinity.cpp
  engine/model/jumps.cpp
  engine/model/level_counts.cpp
  engine/model/lexicon.cpp
  engine/model/model.cpp
  engine/model/spelling.cpp
  engine/model/word_classes.cpp
  engine/model/word_list.cpp
  engine/training/batch_counts.cpp
  engine/training/checkpoint.cpp
  engine/training/leanings.cpp
  engine/training/letter_matches.cpp
  engine/training/link_tally.cpp
  engine/training/pass.cpp
  engine/training/schedule.cpp
  engine/training/seeds.cpp
  engine/training/total_counts.cpp
  engine/training/train.cpp)
target_include_directories(interlin_aligner PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(interlin_aligner PUBLIC interlin_text)

# The page is written as ordinary files, and embedded as one string.
set(assets ${CMAKE_CURRENT_SOURCE_DIR}/view/assets)
file(GLOB asset_files ${assets}/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_files})
file(READ ${assets}/page.css STYLE)
file(READ ${assets}/pictures.js PICTURES)
file(READ ${assets}/page.js SCRIPT)
file(READ ${assets}/page.html PAGE)
string(CONFIGURE "${PAGE}" PAGE @ONLY)
configure_file(view/page_assets.cpp.in page_assets.cpp @ONLY)

# Around the engine: from users' files to batches, and from links to results.
target_sources(interlin_aligner PRIVATE
  formats/batch_reader.cpp
  formats/conllu.cpp
  formats/csv.cpp
  formats/csv_layout.cpp
  formats/csv_rows.cpp
  formats/formats.cpp
  formats/heading.cpp
  formats/languages.cpp
  formats/lines.cpp
  formats/markup.cpp
  formats/po.cpp
  formats/record_batch.cpp
  formats/segmenter.cpp
  formats/spacing_check.cpp
  formats/tmx.cpp
  formats/tokeniser.cpp
  formats/xliff.cpp
  formats/xml_parser.cpp
  formats/xml_records.cpp
  dictionary/dictionary.cpp
  dictionary/export.cpp
  dictionary/function_words.cpp
  dictionary/glosser.cpp
  dictionary/headwords.cpp
  dictionary/lexical_table.cpp
  dictionary/phrases.cpp
  dictionary/ranking.cpp
  dictionary/term_counts.cpp
  dictionary/terms.cpp
  dictionary/word_lists.cpp
  links/accuracy.cpp
  links/carry.cpp
  links/gold.cpp
  links/link_text.cpp
  view/page.cpp
  view/picture.cpp
  workflow/aligned_pair.cpp
  workflow/bitext.cpp
  workflow/bitext_stream.cpp
  workflow/result_lines.cpp
  workflow/write_links.cpp
  workflow/write_scores.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/page_assets.cpp)
target_link_libraries(interlin_aligner PRIVATE
  EXPAT::EXPAT ICU::uc nlohmann_json::nlohmann_json ${CSV_LIBRARY} ${GETTEXTPO_LIBRARY})

interlin_program(interlin-align LIBRARIES interlin_aligner SOURCES
  commands/align.cpp
  commands/dictionary.cpp
  commands/evaluate.cpp
  commands/gloss.cpp
  commands/job.cpp
  commands/job_arguments.cpp
  commands/retokenize.cpp
  commands/score.cpp
  commands/symmetrize.cpp
  commands/train.cpp
  commands/view.cpp
  commands/main.cpp)
