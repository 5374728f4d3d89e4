// The orders in which two thumbs may have meant their letters.
#pragma once

#include <vector>

#include "ink/frames.h"

namespace glissando {

// The network reads one stroke after another. Where strokes overlap in time, its rows of scores
// are also dealt into each other.
class Orders {
 public:
  // `clocks` has each frame's time. The tables are valid until the next call.
  Span<Matrix> of(Span<Frame> frames, Span<double> clocks, Matrix scores);

 private:
  struct Row {
    double clock;
    size_t index;
  };

  void deal(Span<Frame> frames, Span<double> clocks, Matrix scores, double lag);

  std::vector<Row> rows_;
  std::vector<float> dealt_;
  std::vector<Matrix> tables_;
};

}  // namespace glissando
