interlin_unit_test(test_plumbing
  SOURCES io_test.cpp text_test.cpp
  LIBRARIES interlin_cli)
