// Handwriting as one level line, whatever its size, place and slope, and however many its rows.
#pragma once

#include <optional>
#include <vector>

#include "ink/ink.h"
#include "ink/vector.h"

namespace glissando {

// The lines that a writing pad shows, in the ink's units.
struct Guide {
  double baseline;  // its y
  double height;    // of a capital
};

// A stroke of the line. Lengths are in letter heights.
struct Mark {
  size_t first, last;  // its points, inclusive
  float left, right, top, bottom;
  float length;
  bool starts_row;  // other than the first
};

// Where the ink stands on its guide, in the guide's height.
struct Footing {
  float middle;  // above the baseline
  float size;    // of a letter height
};

// Keeps its buffers from one ink to the next.
class Line {
 public:
  // The ink need not outlive the call.
  Status read(Ink ink, const std::optional<Guide>& guide);

  // x runs from 0, and y downward from the middle of the letters.
  Span<Vector> points() const { return points_; }
  // In the order of writing, except that a late dot or crossing has gone back to its letter.
  Span<Mark> marks() const { return marks_; }
  float width() const { return width_; }
  // The typical height of the pen's runs up and down, in the ink's units.
  double letter_height() const { return letter_height_; }
  // Nothing without a guide, or for several rows.
  const std::optional<Footing>& footing() const { return footing_; }

 private:
  class Trend;

  double take_points(Ink ink, const std::optional<Guide>& guide);
  void measure(Mark& mark) const;
  void level_row(size_t first, size_t last, const Trend& trend);

  std::vector<size_t> order_;
  std::vector<Vector> points_;
  std::vector<Mark> marks_;
  float width_ = 0;
  double letter_height_ = 0;
  std::optional<Footing> footing_;
};

}  // namespace glissando
