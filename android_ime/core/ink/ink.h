#pragma once

#include <vector>

#include "base/span.h"
#include "base/status.h"

namespace glissando {

// One finger's points from down to up, y downward. A swipe's are in the layout's units.
struct Stroke {
  Span<double> x;
  Span<double> y;
  Span<double> t;  // milliseconds on a clock that all strokes share; may be empty
};

using Ink = Span<Stroke>;

constexpr size_t kMaxPoints = 100'000;
constexpr double kMaxValue = 1e15;  // beyond any clock or screen

// What follows takes only ink that passes.
Status check_ink(Ink ink);
bool has_clock(Ink ink);
// Replaces `order` with the strokes' indices as they began, or as given where any lacks times.
void order_strokes(Ink ink, std::vector<size_t>& order);

}  // namespace glissando
