# What Interlin needs, from conda-forge: for a Mac, or for Linux without root. See docs/installing.md.
name: interlin
channels: [conda-forge]
dependencies:
  - c-compiler
  - cmake
  - cmark-gfm
  - cxx-compiler
  - eigen
  - expat
  - fast_float
  - fmt
  - icu
  - libabseil
  - libboost-devel
  - libcurl
  - libgumbo
  - libhwy
  - libmd
  - libzip
  - make
  - ninja
  - nlohmann_json
  - pkg-config
  - poppler
  - tbb-devel
  - xxhash
  - zlib
  - zstd
  # For Python.
  - pip
  - pybind11
  - python
  # For the tests.
  - doctest
  - numpy
  - openpyxl
  - pip: [translate-toolkit]
