// Structs that are nothing but floats, as those floats.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace glissando {

template <typename T>
std::array<float, sizeof(T) / sizeof(float)> floats_of(const T& all) {
  std::array<float, sizeof(T) / sizeof(float)> floats;  // NOLINT: written before it is read
  std::memcpy(floats.data(), &all, sizeof all);
  return floats;
}

// A NaN is within no limit.
template <typename T>
bool has_floats_within(const T& all, float limit) {
  const auto floats = floats_of(all);
  return std::all_of(floats.begin(), floats.end(),
                     [&](float value) { return std::abs(value) <= limit; });
}

}  // namespace glissando
