# Everything installs into .venv and build/, without root. Needs Python 3.11+ and a C++17 compiler,
# and for the keyboard JDK 17+.
PYTHON ?= python3
PYTEST_FLAGS ?=
GRADLE_FLAGS ?=
# Lexicons for the APK beside English, such as de,ru.
LANGUAGES ?=
# Of fuzzing, for each kind of input.
SECONDS ?= 60

BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet
CXX_FILES := $(shell find android_ime -name '*.cc' -o -name '*.h')
CXX_EXAMPLE := examples/cpp/decode.cc
NATIVE_FILES := android_ime/CMakeLists.txt $(shell find android_ime/core android_ime/bindings/python -type f)
export PATH := $(CURDIR)/$(BIN):$(PATH)

# The wrapper downloads Gradle from gradle.org. Where there is micromamba, conda-forge's build of the
# same version serves machines that reach only package registries.
GRADLE_VERSION := $(shell sed -n 's/.*gradle-\(.*\)-bin.zip/\1/p' gradle/wrapper/gradle-wrapper.properties)
LAUNCHER := $(if $(shell command -v micromamba),build/gradle-$(GRADLE_VERSION)/bin/gradle,./gradlew)
SDK := build/android-sdk
# Ninja would look for make's job pipe, which Gradle's daemon does not pass on.
GRADLE := env -u ANDROID_SDK_ROOT -u MAKEFLAGS ANDROID_HOME="$(CURDIR)/$(SDK)" $(LAUNCHER) \
	-Pandroid.builder.sdkDownload=false $(GRADLE_FLAGS)

.PHONY: demo install apk decoder replay-apks simulator test with-gradle test-python test-core test-apk test-adb \
	test-simulated test-device test-keyboard fuzz benchmark lint format lexicons grammars old-runtime clean

demo: install
	@echo 'Synthetic swipes for "hello I don'\''t think London is that far", and their candidates:'
	@$(BIN)/glissando decode examples/swipes.jsonl

install: .venv/installed

apk: $(SDK)/installed
	$(GRADLE) -Planguages=$(LANGUAGES) :app:assembleRelease
	cp build/gradle/app/outputs/apk/release/app-release.apk build/glissando.apk

decoder: apk
	$(GRADLE) -Planguages=$(LANGUAGES) :app:decoderArchive

replay-apks: $(SDK)/installed
	$(GRADLE) assembleReplay

simulator: $(SDK)/installed build/adb
	$(GRADLE) assembleReplay :app:simulator

# Each line keeps two cores busy. The second needs what the first has built.
test: .venv/installed-dev $(SDK)/installed old-runtime
	$(MAKE) --jobs 2 --output-sync=line with-gradle test-core test-python
	$(MAKE) --jobs 2 --output-sync=line test-adb test-simulated test-apk

# Kotlin's warnings are errors. In every step alike, since a change of flags compiles anew.
with-gradle test-keyboard: export ORG_GRADLE_PROJECT_strict = true

# One at a time, since these share Gradle's folders.
with-gradle:
	$(MAKE) lint
	$(MAKE) test-keyboard
	$(MAKE) decoder
	$(MAKE) simulator

test-python: .venv/installed-dev
	$(BIN)/pytest --deselect android_ime/tests --deselect python_tools/tests/device $(PYTEST_FLAGS)

test-core: .venv/installed-dev
	$(BIN)/pytest android_ime/tests/test_arm64.py android_ime/tests/test_sanitizers.py $(PYTEST_FLAGS)

test-apk: .venv/installed-dev
	$(BIN)/pytest android_ime/tests/test_apk.py android_ime/tests/test_examples.py $(PYTEST_FLAGS)

test-adb: .venv/installed-dev
	$(BIN)/pytest python_tools/tests/device $(PYTEST_FLAGS)

test-simulated: .venv/installed-dev
	$(BIN)/pytest device_tests --simulated --no-build --max-top1-gap 0.5 $(PYTEST_FLAGS)

test-device: .venv/installed-device
	$(BIN)/pytest device_tests $(PYTEST_FLAGS)

test-keyboard: .venv/installed-dev $(SDK)/installed
	$(GRADLE) :engine:test :engine:testClasspath :engine:exampleClasses :engine:tfliteHeaders \
		:app:testReplayUnitTest -Papi=26
	$(GRADLE) :app:testReplayUnitTest :app:assembleDebug

fuzz: .venv/installed-dev
	$(BIN)/python android_ime/tests/fuzz.py $(SECONDS)

benchmark: .venv/installed-dev $(SDK)/installed
	$(if $(DATA),,$(error give DATA=FOLDER, with the folders swipes, handwriting and text))
	$(GRADLE) --quiet :engine:desktopLibraries :engine:testClasspath
	$(BIN)/glissando benchmark "$(DATA)/swipes/how-we-swipe.test.jsonl.xz" \
		--dev "$(DATA)/swipes/how-we-swipe.dev.jsonl.xz"
	$(BIN)/python python_tools/benchmarks/features.py "$(DATA)"

lint: .venv/installed-dev $(SDK)/installed
	$(GRADLE) --quiet ktlint :engine:tfliteHeaders
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/clang-format --dry-run --Werror $(CXX_FILES) $(CXX_EXAMPLE)
	$(BIN)/cmake -S android_ime -B build/lint -DGLISSANDO_PYTHON=ON -DGLISSANDO_DESKTOP_JNI=ON \
		-DGLISSANDO_UNITY=OFF --log-level=WARNING -DPython_EXECUTABLE="$(CURDIR)/$(BIN)/python"
	echo $(filter %.cc,$(CXX_FILES)) | xargs -n 1 -P 4 $(BIN)/clang-tidy --quiet -p build/lint
	$(BIN)/clang-tidy --quiet $(CXX_EXAMPLE) -- -std=c++17 -Iandroid_ime/core -isystem build/gradle/engine/tflite/headers

format: .venv/installed-dev $(SDK)/installed
	$(GRADLE) --quiet ktlintFormat
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/clang-format -i $(CXX_FILES) $(CXX_EXAMPLE)

lexicons: .venv/installed-dev
	$(if $(TEXT),,$(error give TEXT=FOLDER, with the texts that python_tools/recipes/english.toml names))
	$(BIN)/glissando lexicon english python_tools/recipes/english.toml --text "$(TEXT)" \
		--output models/lexicons/en.lexicon
	for code in de fr es ru; do \
		$(BIN)/glissando lexicon build --language $$code --output models/lexicons/$$code.lexicon || exit; \
	done

# The keyboard has no compiler for grammars.
grammars: .venv/installed
	for name in date email number phone time url; do \
		$(BIN)/glissando lexicon grammar $$name --output models/grammars/$$name.automaton || exit; \
	done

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

.venv/installed-device: pyproject.toml | .venv/installed
	$(INSTALL) --python .venv --requirements pyproject.toml --extra device --group device-tests
	touch $@

# Debian's adbd and adb with their libraries, unpacked but not installed.
build/adb:
	rm -rf $@.new && mkdir -p build
	mmdebstrap --quiet --mode=chrootless --variant=extract --arch=amd64 --include=adb,adbd \
		--aptopt='APT::Default-Release "bookworm-backports"' bookworm $@.new \
		$(foreach suite,bookworm bookworm-backports,'deb http://deb.debian.org/debian $(suite) main')
	mv $@.new $@

build/gradle-%/bin/gradle:
	micromamba create --quiet --yes --no-deps --channel conda-forge --prefix ./build/gradle-$* gradle=$*

$(SDK)/installed: gradle/libs.versions.toml $(wildcard android_ime/standin_sdk/*.gradle android_ime/standin_sdk/ndk/*) \
		| $(BIN)/uv $(LAUNCHER)
	$(INSTALL) --python .venv --group apk
	rm -rf $(SDK) build/gradle/cxx
	$(GRADLE) --project-dir android_ime/standin_sdk -Psdk="$(CURDIR)/$(SDK)" -Ptools="$(CURDIR)/$(BIN)" \
		-Pzig="$$($(BIN)/python -c 'import ziglang; print(*ziglang.__path__)')"
	touch $@
