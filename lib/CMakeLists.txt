# The algorithms, the models and the threads they run on. Needs neither ICU nor Boost.
file(GLOB_RECURSE hmm_sources CONFIGURE_DEPENDS
  interlin/discrete/*.cpp interlin/execution/*.cpp interlin/hmm/*.cpp interlin/kernels/*.cpp
  interlin/models/*.cpp interlin/numeric/*.cpp interlin/options/*.cpp interlin/system/*.cpp)
add_library(interlin_hmm STATIC ${hmm_sources})
add_library(Interlin::hmm ALIAS interlin_hmm)
target_compile_features(interlin_hmm PUBLIC cxx_std_20)
target_include_directories(interlin_hmm PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(interlin_hmm PRIVATE $<BUILD_INTERFACE:Eigen3::Eigen> hwy::hwy TBB::tbb
                      ${CMAKE_DL_LIBS})
target_include_directories(interlin_hmm SYSTEM PRIVATE ${FAST_FLOAT_INCLUDE_DIR})
set_source_files_properties(interlin/kernels/linear.cpp PROPERTIES  # g++ 12 warns of dead loops.
  COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-aggressive-loop-optimizations>)

if(NOT INTERLIN_APPLICATIONS)
  return()
endif()

# Files and Unicode text.
file(GLOB_RECURSE text_sources CONFIGURE_DEPENDS
  interlin/classifier/*.cpp interlin/document/*.cpp interlin/io/*.cpp interlin/segment/*.cpp
  interlin/text/*.cpp)
add_library(interlin_text STATIC ${text_sources})
target_link_libraries(interlin_text
  PUBLIC interlin_hmm fmt::fmt
  PRIVATE absl::flat_hash_set absl::strings Boost::iostreams Boost::serialization EXPAT::EXPAT ICU::uc
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          ZLIB::ZLIB ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY} ${GUMBO_LIBRARY}
          ${ZIP_LIBRARY} ${ZSTD_LIBRARY})
if(STEMMER_LIBRARY)
  set_source_files_properties(interlin/text/stemmer.cpp PROPERTIES COMPILE_DEFINITIONS INTERLIN_HAS_STEMMER)
  target_link_libraries(interlin_text PRIVATE ${STEMMER_LIBRARY})
endif()

# What the three programs share: options, help, progress and exit codes.
file(GLOB cli_sources CONFIGURE_DEPENDS interlin/cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/native_host.cpp$")
add_library(interlin_cli STATIC ${cli_sources})
target_compile_definitions(interlin_cli PRIVATE INTERLIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(interlin_cli PUBLIC interlin_text PRIVATE Boost::program_options)
add_library(interlin_native_host STATIC interlin/cli/native_host.cpp)
target_link_libraries(interlin_native_host PUBLIC interlin_hmm)
if(MPI_C_FOUND)
  target_compile_definitions(interlin_native_host PRIVATE INTERLIN_HAS_MPI OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
  target_link_libraries(interlin_native_host PRIVATE MPI::MPI_C)
endif()

# The models' JSON, and their files of symbols and of numbers.
file(GLOB hmm_file_sources CONFIGURE_DEPENDS interlin/hmm_files/*.cpp)
add_library(interlin_hmm_files STATIC ${hmm_file_sources})
target_link_libraries(interlin_hmm_files
  PUBLIC interlin_text PRIVATE absl::strings ICU::uc nlohmann_json::nlohmann_json)

interlin_program(interlin-hmm LIBRARIES interlin_hmm_files)
