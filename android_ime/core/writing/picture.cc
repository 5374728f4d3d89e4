#include "writing/picture.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

constexpr float kCell = 0.4F;  // letter heights
constexpr int kReach = 8;      // cells above or below the line's middle; ink past it is drawn there
constexpr int kBorder = 4;     // cells, so that any patch lies within the picture
constexpr size_t kRows = (2 * (kReach + kBorder)) + 1;

}  // namespace

Picture::Spot Picture::spot_of(Vector point) {
  const float x = (point.x / kCell) + kBorder;
  const float y = std::clamp<float>(point.y / kCell, -kReach, kReach) + kReach + kBorder;
  const auto column = static_cast<size_t>(x);
  const auto row = static_cast<size_t>(y);
  return {(column * kRows) + row, x - static_cast<float>(column), y - static_cast<float>(row)};
}

void Picture::add(Vector point, float length) {
  const auto [cell, right, down] = spot_of(point);
  const float ink = length / kCell;
  cells_[cell] += ink * (1 - right) * (1 - down);
  cells_[cell + 1] += ink * (1 - right) * down;
  cells_[cell + kRows] += ink * right * (1 - down);
  cells_[cell + kRows + 1] += ink * right * down;
}

void Picture::draw(const Line& line) {
  cells_.assign((static_cast<size_t>(line.width() / kCell) + kBorder + kBorder + 2) * kRows, 0);
  const Span<Vector> points = line.points();
  for (const Mark& mark : line.marks()) {
    add(points[mark.first], std::max(kCell - mark.length, 0.0F));  // so that a dot shows
    for (size_t i = mark.first; i < mark.last; ++i) {
      const Vector step = points[i + 1] - points[i];
      const int count = 1 + static_cast<int>(2 * step.length() / kCell);
      const float share = 1 / static_cast<float>(count);
      for (int part = 0; part < count; ++part) {
        add(points[i] + (step * (share * (static_cast<float>(part) + 0.5F))),
            share * step.length());
      }
    }
  }
}

Picture::Patch Picture::around(Vector point) const {
  const auto [middle, right, down] = spot_of(point);
  const float* const corner = &cells_[middle - (kPatchColumns / 2 * kRows) - (kPatchRows / 2)];
  Patch patch{};
  for (size_t column = 0; column < kPatchColumns; ++column) {
    for (size_t row = 0; row < kPatchRows; ++row) {
      const float* const cell = corner + (column * kRows) + row;
      const float ink = ((1 - right) * (((1 - down) * cell[0]) + (down * cell[1]))) +
                        (right * (((1 - down) * cell[kRows]) + (down * cell[kRows + 1])));
      patch[(column * kPatchRows) + row] = ink / (1 + ink);
    }
  }
  return patch;
}

}  // namespace glissando
