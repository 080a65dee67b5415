add_library(interlin_tagger STATIC
  api/evaluate.cpp
  api/model_builder.cpp
  api/project.cpp
  api/sources.cpp
  api/tag_files.cpp
  api/tagger.cpp
  api/trainer.cpp
  core/segmented.cpp
  core/spelling.cpp
  formats/conllu_parser.cpp
  formats/fields.cpp
  formats/format.cpp
  formats/lexicon_reader.cpp
  formats/sentence_reader.cpp
  formats/text_parser.cpp
  formats/token_line_parser.cpp
  formats/vertical_parser.cpp
  formats/writers.cpp
  model/count_table.cpp
  model/guesser.cpp
  model/hmm_decoder.cpp
  model/lexicon.cpp
  model/model.cpp
  model/pair_trellis.cpp
  model/reweighting.cpp
  model/tag_estimator.cpp
  model/tag_list.cpp
  model/transitions.cpp
  model/word_cache.cpp
  model/word_list.cpp
  projection/projection.cpp
  tagging/engine.cpp
  tagging/evaluation.cpp
  training/corpus.cpp
  training/counting.cpp
  training/guesser_training.cpp
  training/jackknife.cpp
  unsupervised/anchored_hmm.cpp
  unsupervised/clustering.cpp
  unsupervised/completion.cpp
  unsupervised/starts.cpp)
add_library(Interlin::tag ALIAS interlin_tagger)
set_target_properties(interlin_tagger PROPERTIES EXPORT_NAME tag)
target_include_directories(interlin_tagger PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(interlin_tagger
  PUBLIC interlin_hmm
  PRIVATE interlin_text ICU::uc)

interlin_program(interlin-tag
  SOURCES
    commands/commands.cpp
    commands/evaluate.cpp
    commands/main.cpp
    commands/project.cpp
    commands/tag.cpp
    commands/train.cpp
  LIBRARIES interlin_aligner interlin_tagger)
