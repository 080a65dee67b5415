cmake_minimum_required(VERSION 3.22)
project(Interlin VERSION 0.3.0 LANGUAGES C CXX
        DESCRIPTION "Word alignment and part-of-speech tagging on one HMM library")

option(BUILD_TESTING "Build the tests" ON)
option(CMAKE_UNITY_BUILD "Compile a folder at a time, which is faster from scratch" ON)
option(INTERLIN_APPLICATIONS "Build the programs and the text libraries, not only the HMM library" ON)
option(INTERLIN_PYTHON "Build the Python module" ON)
option(INTERLIN_MPI "Train on several machines, if MPI is installed" ON)
option(INTERLIN_SANITIZE "Build with Clang's sanitisers, and build the fuzzer" OFF)
option(INTERLIN_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -fno-math-errno
                    $<$<BOOL:${INTERLIN_WERROR}>:-Werror>)
# Fusing a product with a sum changes its rounding, which must be the same on every processor.
add_compile_options(-ffp-contract=off)
# Some of Eigen is under the LGPL.
add_compile_definitions(EIGEN_MPL2_ONLY)
# The kernels' blocks need registers of a known size.
add_compile_definitions("HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
# g++ 12 warns about correct std::string code at -O3 (GCC bug 105329).
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)

if(INTERLIN_SANITIZE)
  set(sanitisers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all)
  add_compile_options(${sanitisers} -O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS)
  # Leaving these out halves the time. The address sanitiser notices what they lead to.
  add_compile_options(-fno-sanitize=null,object-size,pointer-overflow,vptr
                      -fno-sanitize-coverage=indirect-calls,stack-depth,trace-cmp)
  add_link_options(${sanitisers})
endif()

include(cmake/CompileByFolder.cmake)
include(GNUInstallDirs)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/interlin RENAME copyright
        COMPONENT manuals)

# conda-forge's compilers do not go with the system's libraries.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compilers)
if(EXISTS ${compilers}/../conda-meta)
  cmake_path(GET compilers PARENT_PATH environment)
  list(APPEND CMAKE_PREFIX_PATH ${environment})
  set(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)
  set(CMAKE_FIND_USE_SYSTEM_ENVIRONMENT_PATH OFF)
endif()
find_package(Eigen3 REQUIRED NO_MODULE)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)
find_package(hwy CONFIG REQUIRED)
find_package(TBB REQUIRED)
if(NOT INTERLIN_APPLICATIONS)
  add_subdirectory(lib)
  include(cmake/InstallLibrary.cmake)
  interlin_compile_by_folder(${PROJECT_SOURCE_DIR})
  return()
endif()

find_package(absl REQUIRED)
find_package(Boost REQUIRED COMPONENTS iostreams program_options serialization)
find_package(CURL REQUIRED)
find_package(EXPAT REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_file(XXHASH_HEADER xxhash.h REQUIRED)
find_library(CMARK_LIBRARY cmark-gfm REQUIRED)
find_library(CMARK_EXTENSIONS_LIBRARY cmark-gfm-extensions REQUIRED)
find_library(GUMBO_LIBRARY gumbo REQUIRED)
find_library(STEMMER_LIBRARY stemmer)  # conda-forge may lack it, and glossaries gain only a little.
find_library(MD_LIBRARY md REQUIRED)
find_library(ZIP_LIBRARY zip REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
if(INTERLIN_MPI)
  find_package(MPI COMPONENTS C)
endif()

# A program that users get: built by `make`, and installed. Its commands, which are the sources in
# ./commands, make a library that the Python module has too.
add_custom_target(programs)
function(interlin_program name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "LIBRARIES")
  file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
  list(FILTER commands EXCLUDE REGEX "/main.cpp$")
  add_library(${name}-commands STATIC ${commands})
  target_link_libraries(${name}-commands PUBLIC interlin_cli ${ARG_LIBRARIES})
  add_executable(${name} commands/main.cpp)
  target_link_libraries(${name} PRIVATE ${name}-commands interlin_native_host)
  add_dependencies(programs ${name})
  install(TARGETS ${name} COMPONENT programs)

  set(manual ${PROJECT_BINARY_DIR}/${name}.1.gz)
  set(completion ${PROJECT_BINARY_DIR}/${name}.bash)
  add_custom_command(TARGET ${name} POST_BUILD BYPRODUCTS ${manual} ${completion}
                     COMMAND ${name} --manual ${manual} COMMAND ${name} --completion ${completion})
  install(FILES ${manual} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT manuals)
  install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
          RENAME ${name} COMPONENT manuals)
endfunction()

add_subdirectory(lib)
add_subdirectory(aligner)
add_subdirectory(tagger)

if(INTERLIN_PYTHON)
  add_subdirectory(python)
endif()

include(cmake/InstallLibrary.cmake)
include(cmake/DebianPackage.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

interlin_compile_by_folder(${PROJECT_SOURCE_DIR})
