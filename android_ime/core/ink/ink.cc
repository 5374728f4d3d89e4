#include "ink/ink.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace glissando {

Status check_ink(Ink ink) {
  if (ink.empty()) return {"the ink has no points"};
  size_t points = 0;
  for (const Stroke& stroke : ink) {
    if (stroke.x.size() != stroke.y.size() ||
        (!stroke.t.empty() && stroke.t.size() != stroke.x.size())) {
      return {"a stroke's x, y and t have unequal lengths"};
    }
    if (stroke.x.empty()) return {"a stroke has no points"};
    points += stroke.x.size();
    if (points > kMaxPoints) return {"the ink has more than 100,000 points"};
    for (const Span<double>& values : {stroke.x, stroke.y, stroke.t}) {
      if (!std::all_of(values.begin(), values.end(),
                       [](double value) { return std::abs(value) <= kMaxValue; })) {
        return {"the ink holds a NaN, or an infinite or huge value"};
      }
    }
  }
  return {};
}

bool has_clock(Ink ink) {
  return std::none_of(ink.begin(), ink.end(), [](const Stroke& one) { return one.t.empty(); });
}

void order_strokes(Ink ink, std::vector<size_t>& order) {
  order.resize(ink.size());
  std::iota(order.begin(), order.end(), 0);
  if (!has_clock(ink)) return;
  const auto start = [&](size_t i) { return std::pair(ink[i].t[0], i); };
  std::sort(order.begin(), order.end(), [&](size_t a, size_t b) { return start(a) < start(b); });
}

}  // namespace glissando
