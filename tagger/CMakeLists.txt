# The table of treebanks is an ordinary file, embedded as a string.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS treebanks/treebanks.tsv)
file(READ treebanks/treebanks.tsv TABLE)
configure_file(treebanks/table.cpp.in built_in_table.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  encoding/*.cpp evaluation/*.cpp formats/*.cpp model/*.cpp morphology/*.cpp projection/*.cpp tagging/*.cpp
  training/*.cpp treebanks/*.cpp)
add_library(interlin_tagger STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/built_in_table.cpp)
add_library(Interlin::tag ALIAS interlin_tagger)
set_target_properties(interlin_tagger PROPERTIES EXPORT_NAME tag)
target_include_directories(interlin_tagger PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(interlin_tagger
  PUBLIC interlin_hmm
  PRIVATE absl::flat_hash_map interlin_text ICU::uc ${MD_LIBRARY})
# Only its header: `fetch` loads the library when it needs it.
target_include_directories(interlin_tagger SYSTEM PRIVATE ${CURL_INCLUDE_DIRS})

interlin_program(interlin-tag LIBRARIES interlin_aligner interlin_tagger)
