find_package(doctest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(INTERLIN_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "Evaluation data; the tests that need it skip where it is missing")

set(test_environment
    INTERLIN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} INTERLIN_SHARED=${INTERLIN_SHARED_DIR})
if(INTERLIN_SANITIZE)
  # A sanitiser's usual status, 1, would pass for a refusal of bad data.
  list(APPEND test_environment INTERLIN_SANITIZE=1 ASAN_OPTIONS=abort_on_error=1)
endif()

add_library(interlin_test_support STATIC support/files.cpp support/instruction_sets.cpp
            support/main.cpp)
target_include_directories(interlin_test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(interlin_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS
                           PRIVATE INTERLIN_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(interlin_test_support PUBLIC doctest::doctest interlin_text
                      PRIVATE hwy::hwy)

# A doctest program, from SOURCES and linked to LIBRARIES.
function(interlin_unit_test name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "SOURCES;LIBRARIES")
  add_executable(${name} ${ARG_SOURCES})
  target_link_libraries(${name} PRIVATE interlin_test_support ${ARG_LIBRARIES})
  target_compile_options(${name} PRIVATE -O1)  # Tests take longer to compile than to run.
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "${test_environment}")
endfunction()

# Each file in end_to_end/ runs the programs as a user would.
file(GLOB end_to_end_tests CONFIGURE_DEPENDS end_to_end/test_*.py)
foreach(file ${end_to_end_tests})
  cmake_path(GET file STEM name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest -v ${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/end_to_end)
  set_tests_properties(${name} PROPERTIES LABELS as_a_user ENVIRONMENT "${test_environment}")
endforeach()

if(INTERLIN_PYTHON)
  add_test(NAME test_python COMMAND Python3::Interpreter -B -m unittest discover -v
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(test_python PROPERTIES LABELS as_a_user ENVIRONMENT
      "${test_environment};PYTHONPATH=${PROJECT_BINARY_DIR}/python:../end_to_end")
endif()

# test_installed_library builds these against the installed package. Here they only meet the linter.
file(GLOB examples ${PROJECT_SOURCE_DIR}/docs/examples/*/*.cpp)
add_library(examples OBJECT EXCLUDE_FROM_ALL ${examples})
target_link_libraries(examples PRIVATE Interlin::align Interlin::hmm Interlin::tag)

add_subdirectory(aligner)
add_subdirectory(fuzz)
add_subdirectory(lib)
add_subdirectory(tagger)
