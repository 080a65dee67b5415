# `cpack` makes one .deb of the programs, their man pages, the C++ library and the Python module.

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME interlin)
set(CPACK_PACKAGE_CONTACT "The Interlin project")
set(CPACK_PACKAGE_DESCRIPTION
    "A word aligner, a part-of-speech tagger and a tool for hidden Markov models,
with their Python module and the C++ library that drives them.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_COMPONENTS_GROUPING ALL_COMPONENTS_IN_ONE)
set(CPACK_COMPONENTS_ALL programs manuals library)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4 | libcurl4t64")  # `fetch` loads it while it runs.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, poppler-data, poppler-utils, libabsl-dev, libboost-iostreams-dev, \
libboost-serialization-dev, libcmark-gfm-dev, libcmark-gfm-extensions-dev, \
libexpat1-dev, libfmt-dev, libgumbo-dev, libhwy-dev, libicu-dev, libtbb-dev, libzip-dev, \
libmd-dev, libstemmer-dev, libzstd-dev, zlib1g-dev")

if(INTERLIN_PYTHON)
  list(APPEND CPACK_COMPONENTS_ALL python)
  set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_LIST_DIR}/prerm)
  # The module suits one version of Python, which the programs do not need.
  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
      "python${Python3_VERSION_MAJOR}.${Python3_VERSION_MINOR}, python3-numpy")
endif()

include(CPack)
