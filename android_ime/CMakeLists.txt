cmake_minimum_required(VERSION 3.22)
project(glissando LANGUAGES CXX)

option(GLISSANDO_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GLISSANDO_FUZZ "Build for clang's libFuzzer" OFF)
option(GLISSANDO_PYTHON "Build the Python extension" OFF)
option(GLISSANDO_DESKTOP_JNI "Build the libraries that a desktop JVM needs to run the engine" OFF)
option(GLISSANDO_UNITY "Compile many files as one, which is faster" ON)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-adds would round otherwise on ARM. Without traps, loops with a min or max vectorise.
set(glissando_flags -Wall -Wextra -Wshadow -fno-exceptions -fno-rtti
  -fno-math-errno -ffp-contract=off -fno-trapping-math)

if(ANDROID)
  # A debug build of the keyboard must be as fast as a release.
  add_compile_options(-O3 -DNDEBUG -fvisibility=hidden)
endif()

if(GLISSANDO_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -O1 -g -D_GLIBCXX_ASSERTIONS)
  add_link_options(${sanitizers})
endif()

if(GLISSANDO_FUZZ)
  # Tracing each comparison of the search's loops would halve the pace.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -O2)
endif()

add_library(glissando_core STATIC
  core/base/seal.cc
  core/base/text.cc
  core/decoder.cc
  core/ink/frames.cc
  core/ink/ink.cc
  core/ink/key_scores.cc
  core/ink/layout.cc
  core/ink/orders.cc
  core/ink/taps.cc
  core/lexicon/automaton.cc
  core/lexicon/grammar_file.cc
  core/lexicon/lexicon.cc
  core/lexicon/ngrams.cc
  core/lexicon/tokens.cc
  core/lexicon/user_words.cc
  core/model/model_settings.cc
  core/search/expected_words.cc
  core/search/prose_paths.cc
  core/search/search.cc
  core/search/search_fields.cc
  core/search/text_paths.cc
  core/search/text_statistics.cc
  core/search/vocabulary.cc
  core/search/word_paths.cc
  core/shape/alignment.cc
  core/shape/clues.cc
  core/shape/habits.cc
  core/shape/reranker.cc
  core/shape/rules.cc
  core/writing/line.cc
  core/writing/picture.cc
  core/writing/writing_decoder.cc
  core/writing/writing_frames.cc)
set_target_properties(glissando_core PROPERTIES
  CXX_VISIBILITY_PRESET hidden UNITY_BUILD ${GLISSANDO_UNITY} UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(glissando_core PUBLIC core)
target_compile_features(glissando_core PUBLIC cxx_std_17)
target_compile_options(glissando_core PRIVATE ${glissando_flags})

add_executable(count_allocations EXCLUDE_FROM_ALL core/tests/count_allocations.cc)
target_link_libraries(count_allocations PRIVATE glissando_core)
add_executable(fuzz_core EXCLUDE_FROM_ALL core/tests/fuzz.cc)
target_link_libraries(fuzz_core PRIVATE glissando_core -fsanitize=fuzzer)

if(GLISSANDO_PYTHON)
  add_subdirectory(bindings/python)
endif()
if(ANDROID OR GLISSANDO_DESKTOP_JNI)
  add_subdirectory(bindings/jni)
endif()
if(GLISSANDO_DESKTOP_JNI)
  add_subdirectory(desktop)
endif()
