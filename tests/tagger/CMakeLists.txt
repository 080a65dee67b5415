interlin_unit_test(test_tagger_library
  SOURCES api_test.cpp model_test.cpp morphology_test.cpp text_test.cpp
  LIBRARIES interlin_tagger)

