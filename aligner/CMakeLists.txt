# The engine: from batches of tokens to links.
add_library(interlin_aligner STATIC
  corpus/census.cpp
  corpus/corpus.cpp
  corpus/memory_plan.cpp
  corpus/pair_batch.cpp
  corpus/sample.cpp
  decoding/decoder.cpp
  decoding/pair_score.cpp
  decoding/posterior_links.cpp
  inference/alignment_trellis.cpp
  inference/batch_inference.cpp
  inference/cell_weights.cpp
  inference/pair_inference.cpp
  links/symmetrize.cpp
  model/jumps.cpp
  model/lexicon.cpp
  model/model.cpp
  model/spelling.cpp
  model/word_classes.cpp
  model/word_list.cpp
  training/checkpoint.cpp
  training/leanings.cpp
  training/letter_matches.cpp
  training/link_tally.cpp
  training/pass.cpp
  training/train.cpp)
target_include_directories(interlin_aligner PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(interlin_aligner PUBLIC interlin_text)
