interlin_unit_test(test_bitext
  SOURCES carry_test.cpp catalogue_test.cpp dictionary_test.cpp picture_test.cpp
  LIBRARIES interlin_aligner)

interlin_unit_test(test_alignment_model
  SOURCES corpus_test.cpp model_test.cpp sentences_test.cpp training_test.cpp trellis_test.cpp
  LIBRARIES interlin_aligner)
