# Compiles for Android without the NDK: the clang, lld and libc++ headers that Zig bundles, with
# musl's headers in place of Bionic's. That holds only while the core calls nothing but the plain
# functions of runtime.cmake: no C library structs, threads, streams or exceptions.
set(ANDROID TRUE)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_VERSION 1)
set(CMAKE_SYSROOT "${ZIG}")  # The Android plugin insists on one.
string(REGEX MATCH [0-9]+ api "${ANDROID_PLATFORM}")

if(ANDROID_ABI STREQUAL arm64-v8a)
  set(CMAKE_SYSTEM_PROCESSOR aarch64)
  set(target aarch64-linux-android${api})
elseif(ANDROID_ABI STREQUAL armeabi-v7a)
  set(CMAKE_SYSTEM_PROCESSOR arm)
  set(target armv7a-linux-androideabi${api} -meabi gnu)
else()
  set(CMAKE_SYSTEM_PROCESSOR x86_64)
  set(target x86_64-linux-android${api})
endif()

set(flags -target ${target} -nostdinc -ffunction-sections -fdata-sections
  -D_LIBCPP_ABI_VERSION=1 -D_LIBCPP_ABI_NAMESPACE=__1 -D_LIBCPP_HAS_MUSL_LIBC=1
  -D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS -D_LIBCPP_PSTL_BACKEND_SERIAL
  -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE)
foreach(folder libcxx/include include libc/include/${CMAKE_SYSTEM_PROCESSOR}-linux-musl
    libc/include/generic-musl)
  list(APPEND flags -isystem "\"${ZIG}/lib/${folder}\"")
endforeach()
list(APPEND flags -isystem "\"${JDK}/include\"" -isystem "\"${JDK}/include/linux\"")
list(JOIN flags " " flags)

set(CMAKE_CXX_COMPILER "${ZIG}/zig" clang)
set(CMAKE_CXX_COMPILER_WORKS TRUE)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ANDROID_ABI ANDROID_PLATFORM)
set(CMAKE_CXX_FLAGS_INIT "${flags}")
set(CMAKE_PROJECT_INCLUDE "${CMAKE_CURRENT_LIST_DIR}/runtime.cmake")
