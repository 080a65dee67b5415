find_package(Python3 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 CONFIG REQUIRED)

file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
Python3_add_library(python_module MODULE WITH_SOABI ${bindings})
target_compile_definitions(python_module PRIVATE INTERLIN_VERSION="${PROJECT_VERSION}")
target_compile_options(python_module PRIVATE -O1)  # Glue, which is slow to compile.
set_target_properties(python_module PROPERTIES UNITY_BUILD OFF)  # Each file opens its own namespace.
target_link_libraries(python_module PRIVATE
  interlin-align-commands interlin-hmm-commands interlin-tag-commands pybind11::headers)

# The build tree holds the whole package, so that PYTHONPATH=build/python finds it.
set(package ${CMAKE_CURRENT_BINARY_DIR}/interlin)
set_target_properties(python_module PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS interlin/*.py interlin/*.pyi interlin/py.typed)
file(MAKE_DIRECTORY ${package})
foreach(source ${sources})
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/_interlin_programs.py
     ${CMAKE_CURRENT_BINARY_DIR}/_interlin_programs.py SYMBOLIC)

set(stub ${package}/_core.pyi)
add_custom_command(TARGET python_module POST_BUILD BYPRODUCTS ${stub}
                   COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/write_stub.py ${stub})

# For a wheel, or else for the Debian package.
if(SKBUILD)
  set(destination interlin)
  install(FILES _interlin_programs.py DESTINATION . COMPONENT python EXCLUDE_FROM_ALL)
  set_target_properties(python_module PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
else()
  set(destination lib/python3/dist-packages/interlin)
endif()
install(TARGETS python_module DESTINATION ${destination} COMPONENT python EXCLUDE_FROM_ALL)
install(FILES ${sources} ${stub} DESTINATION ${destination} COMPONENT python EXCLUDE_FROM_ALL)
