find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
Python3_add_library(python_module MODULE WITH_SOABI ${bindings})
target_compile_definitions(python_module PRIVATE INTERLIN_VERSION="${PROJECT_VERSION}")
target_compile_options(python_module PRIVATE -O1)  # Glue, which is slow to compile.
set_target_properties(python_module PROPERTIES UNITY_BUILD OFF)  # Each file opens its own namespace.
target_link_libraries(python_module PRIVATE
  interlin_aligner interlin_hmm_files interlin_tagger pybind11::headers)

# The build tree holds the whole package, so that PYTHONPATH=build/python finds it.
set(package ${CMAKE_CURRENT_BINARY_DIR}/interlin)
set_target_properties(python_module PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS interlin/*.py interlin/*.pyi interlin/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(source ${sources})
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()

set(stub ${package}/_core.pyi)
add_custom_command(TARGET python_module POST_BUILD BYPRODUCTS ${stub}
                   COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_stub.py ${stub})

# Only for the Debian package. pip installs through ../setup.py.
set(destination lib/python3/dist-packages/interlin)
install(TARGETS python_module DESTINATION ${destination} COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${sources} ${stub} DESTINATION ${destination} COMPONENT python EXCLUDE_FROM_ALL)
