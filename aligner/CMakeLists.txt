# The engine: from batches of tokens to links.
add_library(interlin_aligner STATIC
  corpus/census.cpp
  corpus/corpus.cpp
  corpus/memory_plan.cpp
  corpus/novelty.cpp
  corpus/pair_batch.cpp
  corpus/sample.cpp
  corpus/survey.cpp
  decoding/decoder.cpp
  decoding/pair_score.cpp
  decoding/posterior_links.cpp
  inference/alignment_trellis.cpp
  inference/batch_inference.cpp
  inference/cell_weights.cpp
  inference/pair_inference.cpp
  links/symmetrize.cpp
  model/class_affinity.cpp
  model/jumps.cpp
  model/level_counts.cpp
  model/lexicon.cpp
  model/model.cpp
  model/spelling.cpp
  model/word_classes.cpp
  model/word_list.cpp
  training/batch_counts.cpp
  training/checkpoint.cpp
  training/leanings.cpp
  training/letter_matches.cpp
  training/link_tally.cpp
  training/pass.cpp
  training/schedule.cpp
  training/seeds.cpp
  training/total_counts.cpp
  training/train.cpp)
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
  bitext/batch_reader.cpp
  bitext/conllu.cpp
  bitext/csv.cpp
  bitext/csv_layout.cpp
  bitext/csv_rows.cpp
  bitext/foreign_format.cpp
  bitext/formats.cpp
  bitext/heading.cpp
  bitext/languages.cpp
  bitext/lines.cpp
  bitext/markup.cpp
  bitext/po.cpp
  bitext/record_batch.cpp
  bitext/segmenter.cpp
  bitext/spacing_check.cpp
  bitext/tmx.cpp
  bitext/tokeniser.cpp
  bitext/xliff.cpp
  bitext/xml_parser.cpp
  bitext/xml_records.cpp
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
  main.cpp)
