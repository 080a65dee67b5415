# Interlin::hmm, Interlin::align and Interlin::tag for other projects: their headers, the archives
# and a CMake package.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Interlin)
set(headers ${PROJECT_SOURCE_DIR}/lib/interlin)

set_target_properties(interlin_hmm PROPERTIES EXPORT_NAME hmm)
set_target_properties(interlin_text PROPERTIES EXPORT_NAME text)
install(TARGETS interlin_hmm EXPORT InterlinTargets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(TARGETS interlin_text interlin_aligner interlin_tagger EXPORT InterlinTextTargets
        COMPONENT library)

install(DIRECTORY ${headers}/discrete ${headers}/hmm ${headers}/kernels ${headers}/numeric
                  ${headers}/execution ${headers}/models ${headers}/options
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin COMPONENT library
        FILES_MATCHING PATTERN *.hpp PATTERN emissions EXCLUDE PATTERN passes EXCLUDE
        PATTERN starts EXCLUDE PATTERN *-inl.hpp EXCLUDE)
install(FILES ${headers}/error.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin COMPONENT library)
install(FILES ${headers}/document/format.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin/document COMPONENT library)
install(FILES ${headers}/io/tables/choice.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin/io/tables COMPONENT library)
install(FILES ${headers}/segment/sentence.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin/segment COMPONENT library)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/aligner/include/ ${PROJECT_SOURCE_DIR}/tagger/include/
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} COMPONENT library)

foreach(targets InterlinTargets InterlinTextTargets)
  install(EXPORT ${targets} NAMESPACE Interlin:: DESTINATION ${package_dir} COMPONENT library)
endforeach()
write_basic_package_version_file(${PROJECT_BINARY_DIR}/InterlinConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/InterlinConfig.cmake
              ${PROJECT_BINARY_DIR}/InterlinConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT library)
