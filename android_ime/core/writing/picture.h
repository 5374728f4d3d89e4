// A blurred picture of a line. It shows a letter its dot or crossing, whenever that was written.
#pragma once

#include <array>
#include <vector>

#include "writing/line.h"

namespace glissando {

class Picture {
 public:
  static constexpr int kPatchColumns = 5, kPatchRows = 7;
  // How much ink each cell holds, from 0 to 1, column by column.
  using Patch = std::array<float, size_t{kPatchColumns} * kPatchRows>;

  void draw(const Line& line);
  // The point must lie on that line.
  Patch around(Vector point) const;

 private:
  // A cell, and how far a point lies towards the next in each direction.
  struct Spot {
    size_t cell;
    float right, down;
  };

  static Spot spot_of(Vector point);
  void add(Vector point, float length);

  std::vector<float> cells_;
};

}  // namespace glissando
