add_library(bionic SHARED bionic.cc)
