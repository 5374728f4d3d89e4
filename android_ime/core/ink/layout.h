#pragma once

#include <vector>

#include "base/alphabet.h"
#include "base/span.h"
#include "base/status.h"
#include "ink/vector.h"

namespace glissando {

// A letter key, by its centre, in the same units as the ink.
struct Key {
  uint32_t label;  // a code point, in either case
  double x, y, width, height;
};

// Key units: the origin is the middle of the keyboard, and a typical key measures 1 by 1.
struct KeyUnits {
  double origin_x = 0, origin_y = 0, width = 1, height = 1;

  double x(double in_layout) const { return (in_layout - origin_x) / width; }
  double y(double in_layout) const { return (in_layout - origin_y) / height; }
};

class Layout {
 public:
  static constexpr size_t kMaxKeys = 255;

  Status open(Span<Key> keys);

  size_t size() const { return x_.size(); }
  // The keys' labels.
  const Alphabet& alphabet() const { return alphabet_; }
  const KeyUnits& units() const { return units_; }
  // Key centres, in key units.
  Span<float> x() const { return x_; }
  Span<float> y() const { return y_; }
  Vector centre(size_t key) const { return {x_[key], y_[key]}; }
  // The key under a point, or the one with the nearest edge, as on the keyboard.
  size_t nearest(Vector point) const;

  // Whether a point, in key units, could be meant for this keyboard.
  bool is_near(double x, double y) const;

 private:
  KeyUnits units_;
  Alphabet alphabet_;
  std::vector<float> x_, y_;
  std::vector<Vector> half_sizes_;
  double reach_x_ = 0, reach_y_ = 0;
};

}  // namespace glissando
