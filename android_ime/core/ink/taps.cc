#include "ink/taps.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

// In keys.
constexpr float kTapTravel = 0.7;  // as the keyboard's Finger has it
constexpr float kAccurate = 0.3;   // from the centre, across and down

Vector point_of(const Stroke& stroke, size_t i, const KeyUnits& units) {
  return {static_cast<float>(units.x(stroke.x[i])), static_cast<float>(units.y(stroke.y[i]))};
}

}  // namespace

void Taps::read(Ink ink, Span<size_t> order, const Layout& layout) {
  letters.clear();
  is_accurate = true;
  for (const size_t index : order) {
    const Stroke& stroke = ink[index];
    const Vector start = point_of(stroke, 0, layout.units());
    for (size_t i = 1; i < stroke.x.size(); ++i) {
      if ((point_of(stroke, i, layout.units()) - start).length() < kTapTravel) continue;
      letters.clear();
      is_accurate = false;
      return;
    }
    const size_t key = layout.nearest(start);
    const Vector miss = start - layout.centre(key);
    letters.push_back(layout.alphabet().characters[key]);
    is_accurate = is_accurate && std::max(std::abs(miss.x), std::abs(miss.y)) <= kAccurate;
  }
}

}  // namespace glissando
