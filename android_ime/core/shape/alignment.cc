#include "shape/alignment.h"

namespace glissando {
namespace {

// Missing a key costs as much as straying that far from a leg for this many keys of path.
constexpr float kKeyWeight = 3;

}  // namespace

Span<uint32_t> Aligner::align(Span<Vector> path, Span<Vector> keys) {
  const size_t size = path.size();
  weights_.assign(size, 0);
  for (size_t i = 1; i < size; ++i) weights_[i] = (path[i] - path[i - 1]).length();
  strays_.resize(size);
  misses_.resize(size);
  starts_.resize(size * keys.size());

  // By point: the least cost of reaching the latest key there.
  costs_.assign(size, HUGE_VALF);
  costs_[0] = 0;
  for (size_t key = 1; key < keys.size(); ++key) {
    const Vector centre = keys[key];
    const Leg leg(keys[key - 1], centre);
    // Unlike the choice below, these depend on no earlier point, and so are vectorised.
    for (size_t i = 0; i < size; ++i) {
      strays_[i] = weights_[i] * leg.square_distance_to(path[i]);
      misses_[i] = kKeyWeight * (path[i] - centre).square();
    }
    float on_leg = HUGE_VALF;
    uint32_t start = 0;
    for (uint32_t i = 0; i < size; ++i) {
      on_leg += strays_[i];
      start = costs_[i] < on_leg ? i : start;
      on_leg = std::min(on_leg, costs_[i]);
      starts_[(key * size) + i] = start;
      costs_[i] = on_leg + misses_[i];
    }
  }

  visits_.assign(keys.size(), keys.size() > 1 ? static_cast<uint32_t>(size - 1) : 0);
  for (size_t key = keys.size() - 1; key > 0; --key) {
    visits_[key - 1] = starts_[(key * size) + visits_[key]];
  }
  return visits_;
}

}  // namespace glissando
