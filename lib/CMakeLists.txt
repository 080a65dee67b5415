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
add_library(interlin_text STATIC
  interlin/document/conllu.cpp
  interlin/document/foreign_format.cpp
  interlin/io/byte_source.cpp
  interlin/io/descriptor.cpp
  interlin/io/file_name.cpp
  interlin/io/line_reader.cpp
  interlin/io/model_file.cpp
  interlin/io/output_file.cpp
  interlin/io/output_set.cpp
  interlin/io/spool.cpp
  interlin/io/text_source.cpp
  interlin/learn/choices.cpp
  interlin/learn/weights.cpp
  interlin/segment/boundaries.cpp
  interlin/segment/conventions.cpp
  interlin/segment/expansions.cpp
  interlin/segment/learning.cpp
  interlin/segment/markup.cpp
  interlin/segment/paragraphs.cpp
  interlin/segment/pieces.cpp
  interlin/segment/segmenter.cpp
  interlin/segment/spelling.cpp
  interlin/segment/text_cutter.cpp
  interlin/segment/token_list.cpp
  interlin/segment/tokeniser.cpp
  interlin/text/breaker.cpp
  interlin/text/escape.cpp
  interlin/text/hash.cpp
  interlin/text/unicode.cpp
  interlin/text/vocabulary.cpp)
target_link_libraries(interlin_text
  PUBLIC interlin_hmm fmt::fmt
  PRIVATE absl::flat_hash_set Boost::iostreams Boost::serialization ICU::uc
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
          ZLIB::ZLIB ${ZSTD_LIBRARY})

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
