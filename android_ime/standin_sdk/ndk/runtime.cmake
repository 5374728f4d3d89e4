# Links against empty stand-ins for Android's libraries. A call to anything that is not listed here
# fails the link. Before adding a name, check that Bionic has it at minSdk.
set(libc abort free malloc memcmp memcpy memmove memset)
set(libm exp expf log logf lround)

set(lld "${ZIG}/zig" ld.lld -shared)
separate_arguments(compile UNIX_COMMAND "${CMAKE_CXX_FLAGS} -c -O2 -fPIC -fno-exceptions")
set(compile "${ZIG}/zig" clang ${compile})
set(folder "${CMAKE_BINARY_DIR}/runtime")
file(MAKE_DIRECTORY "${folder}")

function(run)
  execute_process(COMMAND ${ARGV} WORKING_DIRECTORY "${folder}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

foreach(library libc libm)
  list(TRANSFORM ${library} REPLACE .+ "void \\0(void) {}")
  file(WRITE "${folder}/${library}.c" ${${library}})
  run(${compile} -w -fno-builtin ${library}.c)
  run(${lld} -soname ${library}.so ${library}.o -o ${library}.so)
endforeach()
run(${compile} -fvisibility=hidden "${CMAKE_CURRENT_LIST_DIR}/libcxx.cc"
  "${ZIG}/lib/libcxx/src/algorithm.cpp" -std=c++20)

set(CMAKE_CXX_LINKER_WRAPPER_FLAG "")
set(CMAKE_CXX_LINKER_WRAPPER_FLAG_SEP "")
set(CMAKE_CXX_LINK_DEPENDS_USE_LINKER FALSE)
set(CMAKE_CXX_CREATE_SHARED_LIBRARY "\"${ZIG}/zig\" ld.lld -shared -z defs -z now --gc-sections \
  -Bsymbolic --strip-all --eh-frame-hdr --build-id --exclude-libs ALL <LINK_FLAGS> -soname <TARGET_SONAME> \
  -o <TARGET> <OBJECTS> <LINK_LIBRARIES> runtime/libcxx.o runtime/algorithm.o \
  runtime/libm.so runtime/libc.so")
