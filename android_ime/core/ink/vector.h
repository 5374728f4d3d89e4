#pragma once

#include <cmath>

namespace glissando {

// A position or a movement, in key units.
struct Vector {
  float x, y;

  Vector operator+(Vector other) const { return {x + other.x, y + other.y}; }
  Vector operator-(Vector other) const { return {x - other.x, y - other.y}; }
  Vector operator*(float factor) const { return {x * factor, y * factor}; }
  float dot(Vector other) const { return (x * other.x) + (y * other.y); }
  float square() const { return dot(*this); }
  float length() const { return std::sqrt(square()); }
};

}  // namespace glissando
