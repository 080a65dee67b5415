# Interlin::hmm, Interlin::align and Interlin::tag for other projects: their headers, the archives
# and a CMake package.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Interlin)
set(headers ${PROJECT_SOURCE_DIR}/lib/interlin)

set_target_properties(interlin_hmm PROPERTIES EXPORT_NAME hmm)
install(TARGETS interlin_hmm EXPORT InterlinTargets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT InterlinTargets NAMESPACE Interlin:: DESTINATION ${package_dir} COMPONENT library)
install(DIRECTORY ${headers}/discrete ${headers}/execution ${headers}/hmm ${headers}/kernels
                  ${headers}/models ${headers}/numeric ${headers}/options
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin COMPONENT library
        FILES_MATCHING PATTERN *.hpp PATTERN emissions EXCLUDE PATTERN passes EXCLUDE
        PATTERN starts EXCLUDE PATTERN *-inl.hpp EXCLUDE)
install(FILES ${headers}/containers/small_count.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin/containers COMPONENT library)
install(FILES ${headers}/error.hpp DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin
        COMPONENT library)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/InterlinConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/InterlinConfig.cmake
              ${PROJECT_BINARY_DIR}/InterlinConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT library)

if(NOT INTERLIN_APPLICATIONS)
  return()
endif()

set_target_properties(interlin_text PROPERTIES EXPORT_NAME text)
install(TARGETS interlin_text interlin_aligner interlin_tagger EXPORT InterlinTextTargets
        COMPONENT library)
install(EXPORT InterlinTextTargets NAMESPACE Interlin:: DESTINATION ${package_dir}
        COMPONENT library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/aligner/include/ ${PROJECT_SOURCE_DIR}/tagger/include/
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT library)
foreach(header document/format.hpp io/tables/choice.hpp segment/sentence.hpp)
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${headers}/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin/${folder}
          COMPONENT library)
endforeach()
