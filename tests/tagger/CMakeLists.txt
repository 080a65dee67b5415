interlin_unit_test(test_tagger_library
  SOURCES model_test.cpp text_test.cpp
  LIBRARIES interlin_tagger)
