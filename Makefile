# Everything installs into .venv and build/, without root. Needs Python 3.11+ and a C++17 compiler.
PYTHON ?= python3
PYTEST_FLAGS ?=

BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet
CXX_FILES := $(shell find android_ime -name '*.cc' -o -name '*.h')
NATIVE_FILES := $(CXX_FILES) $(shell find android_ime -name CMakeLists.txt)
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: demo install test lint format lexicon old-runtime clean

demo: install
	@echo 'Synthetic swipes for "hello I don'\''t think London is that far", and their candidates:'
	@$(BIN)/glissando decode examples/swipes.jsonl

install: .venv/installed

test: lint old-runtime
	$(BIN)/pytest $(PYTEST_FLAGS)

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror $(CXX_FILES)
	$(BIN)/cmake -S android_ime -B build/lint -DGLISSANDO_PYTHON=ON --log-level=WARNING \
		-DPython_EXECUTABLE="$(CURDIR)/$(BIN)/python"
	echo $(filter %.cc,$(CXX_FILES)) | xargs -n 1 -P 4 $(BIN)/clang-tidy --quiet -p build/lint

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/clang-format -i $(CXX_FILES)

lexicon: .venv/installed-dev
	$(BIN)/glissando lexicon english python_tools/recipes/english.toml \
		--output models/lexicons/en.lexicon

# The runtime of old phones exists only for Linux, up to Python 3.11. Without it, its test skips.
old-runtime: $(BIN)/uv
	-$(BIN)/uv venv --quiet --allow-existing --no-python-downloads --python 3.11 build/old-runtime \
		&& $(INSTALL) --python build/old-runtime tflite-runtime==2.14.0 'numpy<2'

clean:
	rm -rf .venv build

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv

.venv/installed: pyproject.toml $(NATIVE_FILES) | $(BIN)/uv
	$(INSTALL) --python .venv --reinstall-package glissando --editable .
	touch $@

.venv/installed-dev: pyproject.toml | .venv/installed
	$(INSTALL) --python .venv --requirements pyproject.toml --all-extras --group dev
	touch $@
