# A page is written as ordinary files, and embedded as one string in `variable`. Its HTML and its CSS
# have its `name`, and its scripts follow in their order.
function(embed_page variable folder name)
  file(GLOB files page/assets/* ${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  file(READ page/assets/common.css STYLE)
  file(READ ${folder}/${name}.css own_style)
  string(APPEND STYLE "${own_style}")
  file(READ page/assets/tools.html TOOLS)
  list(TRANSFORM ARGN PREPEND ${folder}/)
  set(SCRIPT "")
  foreach(script page/assets/dom page/assets/files page/assets/edits ${ARGN})
    file(READ ${script}.js part)
    string(APPEND SCRIPT "${part}")
  endforeach()
  file(READ ${folder}/${name}.html BODY)
  string(CONFIGURE "${BODY}" BODY @ONLY)
  file(READ page/assets/frame.html page)
  string(CONFIGURE "${page}" page @ONLY)
  set(${variable} "${page}" PARENT_SCOPE)
endfunction()
embed_page(VIEW review/assets view state search pictures pairs entries view)
embed_page(EDITOR sentences/editor/assets editor rows exports words editor)
configure_file(page/templates.cpp.in page_templates.cpp @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  bitext/*.cpp cleaning/*.cpp corpus/*.cpp glossary/*.cpp markup/*.cpp page/*.cpp review/*.cpp
  sentences/*.cpp words/*.cpp)
add_library(interlin_aligner STATIC ${sources} ${CMAKE_CURRENT_BINARY_DIR}/page_templates.cpp)
add_library(Interlin::align ALIAS interlin_aligner)
set_target_properties(interlin_aligner PROPERTIES EXPORT_NAME align)
target_include_directories(interlin_aligner PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(interlin_aligner
  PUBLIC absl::flat_hash_map interlin_text
  PRIVATE absl::strings hwy::hwy ICU::uc
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

set_source_files_properties(bitext/xml/xml_writer.cpp PROPERTIES
  COMPILE_DEFINITIONS INTERLIN_VERSION="${PROJECT_VERSION}")

interlin_program(interlin-align LIBRARIES interlin_aligner interlin_tagger)
