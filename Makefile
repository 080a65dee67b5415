# A thin front for CMake, which also installs the Debian or Ubuntu packages that are missing.

BUILD ?= build
JOBS ?= $(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
# The one that the packages in python/packages.txt or environment.yml belong to.
PYTHON ?= $(firstword $(wildcard $(CONDA_PREFIX:%=%/bin/python3) /usr/bin/python3) $(shell command -v python3))
FUZZ_SECONDS ?= 60
CLANG ?= clang-19
CLANG_FORMAT ?= clang-format-19
# From release 22 on it skips system headers, which halves its time.
CLANG_TIDY ?= clang-tidy-22

BIN = $(BUILD)/bin
SANITIZE_FLAGS = -DINTERLIN_SANITIZE=ON -DINTERLIN_PYTHON=OFF -DINTERLIN_MPI=OFF \
  -DINTERLIN_SHARED_DIR=none
NEW_BUILD = -G Ninja -DINTERLIN_PYTHON=OFF -DBUILD_TESTING=OFF
CONFIGURE = cmake -S . -B $(BUILD) $(if $(wildcard $(BUILD)/CMakeCache.txt),,$(NEW_BUILD))
WITH_PYTHON = -DINTERLIN_PYTHON=ON -DPython3_EXECUTABLE=$(PYTHON)
CXX_FILES = $(shell git ls-files '*.cpp' '*.hpp')

.PHONY: programs python demo test sanitize fuzz bench install deb wheel release-checks lint format clean
.PHONY: reference configure configure-python configure-tests

programs: configure
	cmake --build $(BUILD) --parallel $(JOBS) --target programs

python: configure-python
	cmake --build $(BUILD) --parallel $(JOBS) --target python_module

demo: programs
	@corpora/demo.sh $(BIN)

test: configure-tests
	cmake --build $(BUILD) --parallel $(JOBS)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure

# All tests under the address and undefined-behaviour sanitisers, without the evaluation data.
sanitize:
	@.ci/install-packages tests/fuzz/packages.txt
	CC=$(CLANG) CXX=$(subst clang,clang++,$(CLANG)) $(MAKE) test BUILD=$(BUILD)-sanitize \
	  CMAKE_FLAGS="$(SANITIZE_FLAGS)"

fuzz: sanitize
	$(PYTHON) -B tests/fuzz/run.py $(BUILD)-sanitize --seconds $(FUZZ_SECONDS)

bench: programs python
	@.ci/install-packages tests/packages.txt tests/bench/packages.txt
	@for script in tests/bench/bench_*.py; do \
	  INTERLIN_BIN=$(BIN) $(PYTHON) -B $$script || exit; done

reference: programs python
	PYTHONPATH=$(BUILD)/python $(PYTHON) -B docs/reference/write.py $(BIN) docs/reference

install: programs
	cmake --install $(BUILD) --prefix $(PREFIX)

deb: programs python
	@.ci/install-packages cmake/deb-packages.txt
	cd $(BUILD) && cpack

wheel:
	@.ci/install-packages packages.txt python/packages.txt python/wheel/packages.txt
	python/wheel/build $(PYTHON)

# What is too slow for CI. It needs root and micromamba.
release-checks: programs python
	@.ci/install-packages tests/packages.txt .ci/release/packages.txt
	.ci/release/bare-root
	.ci/release/arm64
	.ci/release/conda
	$(PYTHON) -m venv $(BUILD)-zig && $(BUILD)-zig/bin/pip install --quiet ziglang
	$(BUILD)-zig/bin/python -B .ci/release/other_systems.py $(BUILD)

# clang-tidy reads each file alone, and so notices a missing include.
lint: python
	$(MAKE) configure-tests BUILD=$(BUILD)-lint CMAKE_FLAGS=-DCMAKE_UNITY_BUILD=OFF
	$(CLANG_FORMAT) --dry-run --Werror $(CXX_FILES)
	printf '%s\n' $(filter %.cpp,$(CXX_FILES)) | \
	  xargs -n 1 -P $(JOBS) $(CLANG_TIDY) -p $(BUILD)-lint --quiet
	ruff check .
	ruff format --check .
	mypy

format:
	$(CLANG_FORMAT) -i $(CXX_FILES)
	ruff format .

# A new build has the programs alone. Python and the tests join it when they are first asked for.
configure:
	@.ci/install-packages packages.txt
	$(CONFIGURE) $(CMAKE_FLAGS)

configure-python:
	@.ci/install-packages packages.txt python/packages.txt
	$(CONFIGURE) $(WITH_PYTHON) $(CMAKE_FLAGS)

configure-tests:
	@.ci/install-packages packages.txt python/packages.txt tests/packages.txt
	$(CONFIGURE) $(WITH_PYTHON) -DBUILD_TESTING=ON $(CMAKE_FLAGS)

clean:
	rm -rf $(BUILD)
