interlin_unit_test(test_bitext
  SOURCES bitext_test.cpp
  LIBRARIES interlin_aligner)
