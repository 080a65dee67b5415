# Interlin::hmm for other projects: its headers, the archive and a CMake package.

include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Interlin)
set(headers ${PROJECT_SOURCE_DIR}/lib/interlin)

set_target_properties(interlin_hmm PROPERTIES EXPORT_NAME hmm)
install(TARGETS interlin_hmm EXPORT InterlinTargets COMPONENT library
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${headers}/discrete ${headers}/hmm ${headers}/kernels ${headers}/run
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin COMPONENT library
        FILES_MATCHING PATTERN *.hpp PATTERN files EXCLUDE)
install(FILES ${headers}/error.hpp ${headers}/setting.hpp
        DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/interlin COMPONENT library)

install(EXPORT InterlinTargets NAMESPACE Interlin:: DESTINATION ${package_dir} COMPONENT library)
write_basic_package_version_file(${PROJECT_BINARY_DIR}/InterlinConfigVersion.cmake
                                 COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/InterlinConfig.cmake
              ${PROJECT_BINARY_DIR}/InterlinConfigVersion.cmake
        DESTINATION ${package_dir} COMPONENT library)
