# The page is written as ordinary files, and embedded as one string.
set(assets ${CMAKE_CURRENT_SOURCE_DIR}/review/assets)
file(GLOB asset_files ${assets}/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${asset_files})
file(READ ${assets}/page.css STYLE)
set(SCRIPT "")
foreach(name dom state pictures pairs entries page)
  file(READ ${assets}/${name}.js part)
  string(APPEND SCRIPT "${part}")
endforeach()
file(READ ${assets}/page.html PAGE)
string(CONFIGURE "${PAGE}" PAGE @ONLY)
configure_file(review/page_assets.cpp.in page_assets.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  bitext/*.cpp cleaning/*.cpp corpus/*.cpp glossary/*.cpp markup/*.cpp review/*.cpp sentences/*.cpp
  words/*.cpp)
add_library(interlin_aligner STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/page_assets.cpp)
add_library(Interlin::align ALIAS interlin_aligner)
set_target_properties(interlin_aligner PROPERTIES EXPORT_NAME align)
target_include_directories(interlin_aligner PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(interlin_aligner
  PUBLIC absl::flat_hash_map interlin_text
  PRIVATE hwy::hwy ICU::uc
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

set_source_files_properties(bitext/xml/xml_writer.cpp PROPERTIES
  COMPILE_DEFINITIONS INTERLIN_VERSION="${PROJECT_VERSION}")

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
interlin_program(interlin-align LIBRARIES interlin_aligner interlin_tagger SOURCES ${commands})
