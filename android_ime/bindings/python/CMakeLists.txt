find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS
  module.cc ink.cc lexicon.cc user_words.cc search.cc decoder.cc writing.cc)
target_link_libraries(_core PRIVATE glissando_core)
set_target_properties(_core PROPERTIES UNITY_BUILD ${GLISSANDO_UNITY})
install(TARGETS _core LIBRARY DESTINATION glissando)

# An editable install reads models/ where it lies, so that a new export takes effect at once.
if(NOT SKBUILD_STATE STREQUAL "editable")
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/../models" DESTINATION glissando)
  install(DIRECTORY "${PROJECT_SOURCE_DIR}/../python_tools/recipes" DESTINATION glissando)
endif()

if(GLISSANDO_SANITIZE)
  # For a constructor without arguments, nanobind's own code copies no bytes from a null pointer.
  target_compile_options(nanobind-static PRIVATE -fno-sanitize=nonnull-attribute)
endif()
