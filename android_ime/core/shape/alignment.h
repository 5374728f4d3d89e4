// Where along a path each of a word's keys was meant.
#pragma once

#include <algorithm>
#include <vector>

#include "base/span.h"
#include "ink/vector.h"

namespace glissando {

// The straight way from one key to the next.
class Leg {
 public:
  Leg(Vector from, Vector to) : from_(from), way_(to - from), scale_(1 / (way_.square() + 1e-6F)) {}

  float square_distance_to(Vector point) const {
    const float share = std::min(std::max((point - from_).dot(way_) * scale_, 0.0F), 1.0F);
    return (point - from_ - (way_ * share)).square();
  }

 private:
  Vector from_, way_;
  float scale_;
};

// Keeps its buffers from one call to the next.
class Aligner {
 public:
  // A point's index for each key, rising from the first point to the last, such that the points
  // lie near their keys and the path between them near its legs. Neither span may be empty.
  Span<uint32_t> align(Span<Vector> path, Span<Vector> keys);

 private:
  std::vector<float> weights_, strays_, misses_, costs_;
  std::vector<uint32_t> starts_, visits_;
};

}  // namespace glissando
