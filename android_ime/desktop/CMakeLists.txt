add_library(bionic SHARED bionic.cc)
add_library(no_vsock SHARED no_vsock.cc)
