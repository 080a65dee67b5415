add_library(interlin_tagger STATIC
  core/segmented.cpp
  core/spelling.cpp
  evaluation.cpp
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
  projection/project_files.cpp
  projection/projection.cpp
  tag_files.cpp
  tagger.cpp
  trainer.cpp
  training/corpus.cpp
  training/counting.cpp
  training/guesser_training.cpp
  training/jackknife.cpp
  unsupervised/anchored_hmm.cpp
  unsupervised/clustering.cpp
  unsupervised/completion.cpp
  unsupervised/starts.cpp)
target_include_directories(interlin_tagger PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(interlin_tagger
  PUBLIC interlin_text
  PRIVATE ICU::uc)

interlin_program(interlin-tag
  SOURCES
    commands/commands.cpp
    commands/evaluate.cpp
    commands/main.cpp
    commands/project.cpp
    commands/tag.cpp
    commands/train.cpp
  LIBRARIES interlin_tagger)
