# Without the sanitisers the targets are not built, but the linter still sees them.
add_executable(fuzz aligner_targets.cpp library_targets.cpp main.cpp tagger_targets.cpp)
set_target_properties(fuzz PROPERTIES UNITY_BUILD OFF)  # Each file opens its own namespace.
target_link_libraries(fuzz PRIVATE interlin_aligner interlin_hmm_files interlin_tagger)
if(NOT INTERLIN_SANITIZE)
  set_target_properties(fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
  return()
endif()

target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
add_test(NAME fuzz_findings
         COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/run.py ${PROJECT_BINARY_DIR})
