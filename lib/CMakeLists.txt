# The algorithms, the discrete models and the threads they run on. Needs neither ICU nor Boost.
add_library(interlin_hmm STATIC
  interlin/discrete/chain.cpp
  interlin/discrete/diagram.cpp
  interlin/discrete/estimation.cpp
  interlin/discrete/inference.cpp
  interlin/discrete/model.cpp
  interlin/discrete/number_text.cpp
  interlin/discrete/parameters.cpp
  interlin/discrete/sampler.cpp
  interlin/discrete/sequence.cpp
  interlin/discrete/tables.cpp
  interlin/discrete/training.cpp
  interlin/hmm/dense_transitions.cpp
  interlin/kernels/banded.cpp
  interlin/kernels/denormals.cpp
  interlin/kernels/instruction_sets.cpp
  interlin/kernels/linear.cpp
  interlin/kernels/wide.cpp
  interlin/run/control_groups.cpp
  interlin/run/memory.cpp
  interlin/run/parallel.cpp
  interlin/setting.cpp)
add_library(Interlin::hmm ALIAS interlin_hmm)
target_compile_features(interlin_hmm PUBLIC cxx_std_20)
target_include_directories(interlin_hmm PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(interlin_hmm PRIVATE hwy::hwy TBB::tbb)

# Files and Unicode text.
file(GLOB text_sources CONFIGURE_DEPENDS
  interlin/document/*.cpp interlin/io/*.cpp interlin/learn/*.cpp interlin/segment/*.cpp
  interlin/text/*.cpp)
add_library(interlin_text STATIC ${text_sources})
target_link_libraries(interlin_text
  PUBLIC interlin_hmm fmt::fmt
  PRIVATE absl::flat_hash_set Boost::iostreams Boost::serialization EXPAT::EXPAT ICU::uc
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          LibXml2::LibXml2 ZLIB::ZLIB ${CMARK_EXTENSIONS_LIBRARY} ${CMARK_LIBRARY} ${ZIP_LIBRARY}
          ${ZSTD_LIBRARY})

# What the three programs share: options, help, progress and exit codes.
add_library(interlin_cli STATIC
  interlin/cli/manual.cpp
  interlin/cli/mpi_cluster.cpp
  interlin/cli/options.cpp
  interlin/cli/program.cpp
  interlin/cli/terminal_progress.cpp)
target_compile_definitions(interlin_cli PRIVATE INTERLIN_VERSION="${PROJECT_VERSION}")
target_link_libraries(interlin_cli PUBLIC interlin_text PRIVATE Boost::program_options)
if(MPI_C_FOUND)
  target_compile_definitions(interlin_cli PRIVATE INTERLIN_HAS_MPI OMPI_SKIP_MPICXX MPICH_SKIP_MPICXX)
  target_link_libraries(interlin_cli PRIVATE MPI::MPI_C)
endif()

# The discrete models' JSON and their files of sequences.
add_library(interlin_discrete_files STATIC
  interlin/discrete/files/model_json.cpp
  interlin/discrete/files/sequence_reader.cpp)
target_link_libraries(interlin_discrete_files
  PUBLIC interlin_text PRIVATE nlohmann_json::nlohmann_json)

add_subdirectory(tool)
