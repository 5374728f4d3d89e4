// Ink as Python hands it over: one at a time to decode, and many in flat arrays to train on.
#pragma once

#include <algorithm>

#include "binding.h"

namespace glissando::python {

using Values = std::vector<double>;
using StrokeTuple = std::tuple<Values, Values, std::optional<Values>>;
using PointRows = nb::ndarray<const double, nb::shape<3, -1>, nb::c_contig, nb::device::cpu>;
using Bounds = Input<int64_t, 1>;

inline std::vector<Stroke> ink_of(const std::vector<StrokeTuple>& tuples) {
  std::vector<Stroke> strokes;
  strokes.reserve(tuples.size());
  for (const auto& [x, y, t] : tuples) strokes.push_back({x, y, t ? *t : Span<double>()});
  return strokes;
}

// Rows x, y and t, divided into strokes, and those into inks.
class Inks {
 public:
  Inks(const PointRows& points, const Bounds& stroke_bounds, const Bounds& ink_bounds)
      : points_(points), ink_bounds_(ink_bounds) {
    const Span<int64_t> bounds = span_of(stroke_bounds);
    check_bounds(bounds, points.shape(1));
    check_bounds(span_of(ink_bounds), bounds.size() - 1);
    for (size_t i = 0; i + 1 < bounds.size(); ++i) {
      const auto row = [&](size_t index) {
        const Span<double> all{points.data() + (index * points.shape(1)), points.shape(1)};
        return all.slice(bounds[i], bounds[i + 1]);
      };
      strokes_.push_back({row(0), row(1), row(2)});
    }
  }

  size_t size() const { return ink_bounds_.size() - 1; }

  Ink operator[](size_t ink) const {
    if (ink >= size()) throw nb::index_error();
    return Ink(strokes_).slice(ink_bounds_(ink), ink_bounds_(ink + 1));
  }

 private:
  static void check_bounds(Span<int64_t> bounds, size_t size) {
    if (bounds.empty() || bounds[0] != 0 || !std::is_sorted(bounds.begin(), bounds.end()) ||
        static_cast<size_t>(bounds[bounds.size() - 1]) != size) {
      throw Error("bounds must rise from 0 to the size of what they divide");
    }
  }

  PointRows points_;  // keeps alive what strokes_ views
  Bounds ink_bounds_;
  std::vector<Stroke> strokes_;
};

// For these two, batch.read(index) gives a framer that has read that ink.
template <typename Batch>
nb::object natural_counts_of(Batch& batch, size_t size) {
  std::vector<int64_t> counts(size);
  for (size_t i = 0; i < size; ++i) counts[i] = static_cast<int64_t>(batch.read(i).natural_count());
  return copy_to_numpy(counts.data(), {size});
}

template <typename Batch>
nb::object frames_at(Batch& batch, const Bounds& inks, size_t count) {
  using ItsFramer = std::decay_t<decltype(batch.read(0))>;
  constexpr size_t kWidth = sizeof(batch.read(0).frames(0)[0]) / sizeof(float);
  if (count > ItsFramer::kMaxFrames) throw Error("too many frames");
  std::vector<float> all;
  all.reserve(inks.size() * count * kWidth);
  for (const int64_t ink : span_of(inks)) {
    const auto frames = batch.read(ink).frames(count);
    if (frames.size() != count) throw Error("too few frames for the ink's strokes");
    all.insert(all.end(), reinterpret_cast<const float*>(frames.begin()),
               reinterpret_cast<const float*>(frames.end()));
  }
  return copy_to_numpy(all.data(), {inks.size(), count, kWidth});
}

}  // namespace glissando::python
