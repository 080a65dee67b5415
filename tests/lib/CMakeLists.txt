interlin_unit_test(test_plumbing
  SOURCES io_test.cpp text_test.cpp
  LIBRARIES interlin_cli)

interlin_unit_test(test_algorithms
  SOURCES algorithms_test.cpp allocation_test.cpp discrete_test.cpp kernels_test.cpp)

interlin_unit_test(test_document SOURCES document_test.cpp)
interlin_unit_test(test_learn SOURCES learn_test.cpp)

# test_hmm_examples builds this against the installed library. Here it only meets the linter.
add_library(gaussian_example OBJECT EXCLUDE_FROM_ALL
  ${PROJECT_SOURCE_DIR}/docs/examples/gaussian/gaussian.cpp)
target_link_libraries(gaussian_example PRIVATE Interlin::hmm)
