// e to a power, in plain arithmetic. Compilers can vectorise it, as they cannot std::exp, and
// NEON, SSE and AVX all give the same bits.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <initializer_list>

namespace glissando {

// Within 3 parts in ten million, for powers from -80 to 80.
inline float exponential(float power) {
  constexpr float kRounder = 12582912;  // 1.5 * 2^23: adding it leaves an integer in the low bits
  constexpr float kLog2High = 0.693359375F;  // so few bits that its multiples are exact
  constexpr float kLog2Low = -2.12194440e-4F;
  const float rounded = (power * (1 / (kLog2High + kLog2Low))) + kRounder;
  const float doublings = rounded - kRounder;
  const float rest = (power - (doublings * kLog2High)) - (doublings * kLog2Low);

  float series = 1.0F / 720;
  for (const float term : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) {
    series = (series * rest) + term;
  }

  uint32_t bits = 0;
  std::memcpy(&bits, &rounded, sizeof bits);
  bits = (bits + 127) << 23;
  float scale = 0;
  std::memcpy(&scale, &bits, sizeof scale);
  return series * scale;
}

// Turns logits into their odds against the best, none below e to the `floor`.
inline void to_odds(float* logits, size_t count, float floor) {
  float best = logits[0];
  for (size_t i = 1; i < count; ++i) best = std::max(best, logits[i]);
  // Apart, or GCC makes a branch of the floor and vectorises neither.
  for (size_t i = 0; i < count; ++i) logits[i] = std::max(logits[i] - best, floor);
  for (size_t i = 0; i < count; ++i) logits[i] = exponential(logits[i]);
}

}  // namespace glissando
