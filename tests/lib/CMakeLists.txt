interlin_unit_test(test_plumbing
  SOURCES control_groups_test.cpp io_test.cpp parallel_test.cpp text_test.cpp
  LIBRARIES interlin_cli)

interlin_unit_test(test_algorithms
  SOURCES algorithms_test.cpp allocation_test.cpp discrete_test.cpp kernels_test.cpp
          numeric_test.cpp)

interlin_unit_test(test_document
  SOURCES document_test.cpp sentence_rules_test.cpp tokeniser_test.cpp)
interlin_unit_test(test_learn SOURCES learn_test.cpp)

# It replaces the allocator, which g++ would inline and then misjudge.
set_source_files_properties(allocation_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
