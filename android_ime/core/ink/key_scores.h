// From the network's output, which knows no letters, to the probability of each key.
#pragma once

#include <vector>

#include "base/span.h"
#include "base/status.h"
#include "ink/frames.h"
#include "ink/layout.h"

namespace glissando {

// A row of output is the blank's logit, then Gaussians for where the finger meant to be. Each has
// a log weight, an offset (x, y) from the finger, the logs of two inverse widths, and a skew.
constexpr size_t kGaussianWidth = 6;

// Fills `scores` with a row a frame: the probability of each key, then of the blank.
Status score_keys(const Layout& layout, Span<Frame> frames, Matrix output,
                  std::vector<float>& scores);

}  // namespace glissando
