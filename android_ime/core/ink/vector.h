#pragma once

#include <cmath>

namespace glissando {

// A position or a movement, in keys for a swipe and in letter heights for writing.
struct Vector {
  float x, y;

  Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
  Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
  Vector operator*(float factor) const { return {x * factor, y * factor}; }
  float dot(Vector other) const { return (x * other.x) + (y * other.y); }
  float cross(Vector other) const { return (x * other.y) - (y * other.x); }
  float square() const { return dot(*this); }
  float length() const { return std::sqrt(square()); }
};

}  // namespace glissando
