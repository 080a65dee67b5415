# A thin front for CMake, which also installs the Debian or Ubuntu packages that are missing.

BUILD ?= build
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
LLVM_VERSION ?= 19

BIN = $(BUILD)/bin
CXX_FILES = $(shell git ls-files '*.cpp' '*.hpp')

.PHONY: programs demo test bench install lint format configure clean

programs: configure
	cmake --build $(BUILD) --parallel $(JOBS) --target programs

demo: programs
	@corpora/demo.sh $(BIN)

test: configure
	cmake --build $(BUILD) --parallel $(JOBS)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure

bench: programs
	@for script in tests/bench/bench_*.py; do INTERLIN_BIN=$(BIN) python3 -B $$script || exit; done

install: programs
	cmake --install $(BUILD) --prefix $(PREFIX)

lint: configure
	clang-format-$(LLVM_VERSION) --dry-run --Werror $(CXX_FILES)
	printf '%s\n' $(filter %.cpp,$(CXX_FILES)) | \
	  xargs -n 1 -P $(JOBS) clang-tidy-$(LLVM_VERSION) -p $(BUILD) --quiet
	ruff check .
	ruff format --check .
	mypy

format:
	clang-format-$(LLVM_VERSION) -i $(CXX_FILES)
	ruff format .

configure:
	@.ci/install-packages packages.txt
	cmake -S . -B $(BUILD) $(if $(wildcard $(BUILD)/CMakeCache.txt),,-G Ninja) $(CMAKE_FLAGS)

clean:
	rm -rf $(BUILD)
