#pragma once

#include <cstdint>
#include <fstream>
#include <iterator>
#include <vector>

inline std::vector<uint8_t> read_file(const char* path) {
  std::ifstream file(path != nullptr ? path : "", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}
