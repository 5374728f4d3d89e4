cmake_minimum_required(VERSION 3.22)
project(example LANGUAGES CXX)

find_path(TFLITE_HEADERS tensorflow/lite/c/c_api.h REQUIRED)
find_library(TFLITE_LIBRARY NAMES LiteRt tensorflowlite_c tensorflowlite_jni REQUIRED)

add_subdirectory(../../android_ime glissando EXCLUDE_FROM_ALL)
add_executable(decode decode.cc)
target_include_directories(decode SYSTEM PRIVATE ${TFLITE_HEADERS})
target_link_libraries(decode PRIVATE glissando_core ${TFLITE_LIBRARY})
