find_package(doctest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

set(INTERLIN_SHARED_DIR ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "Evaluation data; the tests that need it skip where it is missing")

set(test_environment
    INTERLIN_BIN=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} INTERLIN_SHARED=${INTERLIN_SHARED_DIR})
if(CMAKE_CROSSCOMPILING_EMULATOR)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  foreach(program interlin-align interlin-hmm interlin-tag)
    file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/emulated/${program}
         CONTENT "#!/bin/sh\nexec ${emulator} $<TARGET_FILE:${program}> \"$@\"\n"
         FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
  endforeach()
  list(APPEND test_environment INTERLIN_BIN=${PROJECT_BINARY_DIR}/emulated INTERLIN_EMULATED=1)
endif()
if(NOT STEMMER_LIBRARY)
  list(APPEND test_environment INTERLIN_NO_STEMMER=1)
endif()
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

# Each folder has the tests of one job. Its *_test.cpp files make one doctest program, and each of
# its test_*.py files runs the programs as a user would.
foreach(job bitext classifier cleaning execution glossary hmm io markup options programs review
            sentences tagger text words)
  file(GLOB sources CONFIGURE_DEPENDS ${job}/*_test.cpp)
  if(sources)
    add_executable(test_${job} ${sources})
    target_link_libraries(test_${job} PRIVATE interlin_test_support interlin_aligner interlin_tagger)
    target_compile_options(test_${job} PRIVATE -O1)  # Tests take longer to compile than to run.
    set_target_properties(test_${job} PROPERTIES
                          RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    add_test(NAME ${job} COMMAND test_${job})
    set_tests_properties(${job} PROPERTIES ENVIRONMENT "${test_environment}")
  endif()

  file(GLOB scripts CONFIGURE_DEPENDS ${job}/test_*.py)
  foreach(script ${scripts})
    cmake_path(GET script STEM name)
    add_test(NAME ${job}/${name} COMMAND ${Python3_EXECUTABLE} -B -m unittest -v ${name}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${job})
    set_tests_properties(${job}/${name} PROPERTIES LABELS as_a_user
                         ENVIRONMENT "${test_environment};PYTHONPATH=../support")
  endforeach()
endforeach()
# It replaces the allocator, which g++ would inline and then misjudge.
set_source_files_properties(hmm/allocation_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(INTERLIN_PYTHON)
  add_test(NAME python COMMAND Python3::Interpreter -B -m unittest discover -v
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/python)
  set_tests_properties(python PROPERTIES LABELS as_a_user ENVIRONMENT
      "${test_environment};PYTHONPATH=${PROJECT_BINARY_DIR}/python:../support")
endif()

# test_installed_library builds these against the installed package. Here they only meet the linter.
file(GLOB examples ${PROJECT_SOURCE_DIR}/docs/examples/*/*.cpp)
add_library(examples OBJECT EXCLUDE_FROM_ALL ${examples})
target_link_libraries(examples PRIVATE Interlin::align Interlin::hmm Interlin::tag)

add_executable(term_features EXCLUDE_FROM_ALL bench/term_features.cpp)
target_link_libraries(term_features PRIVATE interlin_aligner interlin_tagger nlohmann_json::nlohmann_json)
set_target_properties(term_features PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_subdirectory(fuzz)
