#pragma once

#include "base/span.h"

namespace glissando {

// One finger's points from down to up, in the layout's units, y downward.
struct Stroke {
  Span<double> x;
  Span<double> y;
  Span<double> t;  // milliseconds on a clock that all strokes share; may be empty
};

using Ink = Span<Stroke>;

}  // namespace glissando
