#include <algorithm>

#include "binding.h"
#include "ink/key_scores.h"
#include "ink/layout.h"
#include "shape/alignment.h"

namespace glissando::python {
namespace {

using namespace nb::literals;
using KeyTuple = std::tuple<uint32_t, double, double, double, double>;
using PointRows = nb::ndarray<const double, nb::shape<3, -1>, nb::c_contig, nb::device::cpu>;
using Vectors = nb::ndarray<const float, nb::shape<-1, 2>, nb::c_contig, nb::device::cpu>;

Layout open_layout(const std::vector<KeyTuple>& tuples) {
  std::vector<Key> keys;
  keys.reserve(tuples.size());
  for (const auto& [label, x, y, width, height] : tuples)
    keys.push_back({label, x, y, width, height});
  Layout layout;
  check(layout.open(keys));
  return layout;
}

void check_bounds(Span<int64_t> bounds, size_t size) {
  if (bounds.empty() || bounds[0] != 0 || !std::is_sorted(bounds.begin(), bounds.end()) ||
      static_cast<size_t>(bounds[bounds.size() - 1]) != size) {
    throw Error("bounds must rise from 0 to the size of what they divide");
  }
}

nb::object align(const Vectors& path, const Vectors& keys) {
  if (path.size() == 0 || keys.size() == 0) throw Error("there is nothing to align");
  const auto vectors = [](const Vectors& rows) {
    return Span<Vector>(reinterpret_cast<const Vector*>(rows.data()), rows.shape(0));
  };
  Aligner aligner;
  return copy_to_numpy(aligner.align(vectors(path), vectors(keys)).begin(), {keys.shape(0)});
}

// Many inks in key units, for training: rows x, y and t, divided into strokes, and those into inks.
class InkBatch {
 public:
  InkBatch(const FrameSettings& settings, const PointRows& points,
           const Input<int64_t, 1>& stroke_bounds, const Input<int64_t, 1>& ink_bounds)
      : framer_(settings), points_(points), ink_bounds_(ink_bounds) {
    check(settings.check());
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

  nb::object natural_counts() {
    std::vector<int64_t> counts(size());
    for (size_t i = 0; i < size(); ++i) {
      read(i);
      counts[i] = static_cast<int64_t>(framer_.natural_count());
    }
    return copy_to_numpy(counts.data(), {size()});
  }

  nb::object frames(const Input<int64_t, 1>& inks, size_t count) {
    if (count > Framer::kMaxFrames) throw Error("too many frames");
    std::vector<Frame> all;
    all.reserve(inks.size() * count);
    for (const int64_t ink : span_of(inks)) {
      read(ink);
      const Span<Frame> frames = framer_.frames(count);
      all.insert(all.end(), frames.begin(), frames.end());
    }
    return copy_to_numpy(reinterpret_cast<const float*>(all.data()),
                         {inks.size(), count, kFrameWidth});
  }

 private:
  size_t size() const { return ink_bounds_.size() - 1; }

  void read(size_t ink) {
    if (ink >= size()) throw nb::index_error();
    check(framer_.read(Ink(strokes_).slice(ink_bounds_(ink), ink_bounds_(ink + 1)), {}));
  }

  Framer framer_;
  PointRows points_;  // keeps alive what strokes_ views
  Input<int64_t, 1> ink_bounds_;
  std::vector<Stroke> strokes_;
};

}  // namespace

void bind_ink(nb::module_& module) {
  module.attr("FRAME_WIDTH") = kFrameWidth;
  module.attr("GAUSSIAN_WIDTH") = kGaussianWidth;

  nb::class_<FrameSettings>(module, "FrameSettings")
      .def(nb::init<float, float, float, float>(), "frames_per_stroke"_a, "frames_per_key"_a,
           "time_share"_a, "longest_pause_ms"_a);

  nb::class_<Layout>(module, "Layout")
      .def(nb::new_(&open_layout), "keys"_a)
      .def(
          "key_for",
          [](const Layout& layout, uint32_t label, uint32_t base) {
            return layout.alphabet().column_for(label, base);
          },
          "label"_a, "base"_a)
      .def_prop_ro("origin",
                   [](const Layout& layout) {
                     return std::tuple(layout.units().origin_x, layout.units().origin_y);
                   })
      .def_prop_ro("key_size", [](const Layout& layout) {
        return std::tuple(layout.units().width, layout.units().height);
      });

  nb::class_<InkBatch>(module, "InkBatch")
      .def(nb::init<const FrameSettings&, const PointRows&, const Input<int64_t, 1>&,
                    const Input<int64_t, 1>&>(),
           "settings"_a, "points"_a, "stroke_bounds"_a, "ink_bounds"_a)
      .def("natural_counts", &InkBatch::natural_counts)
      .def("frames", &InkBatch::frames, "inks"_a, "count"_a);

  module.def("align", &align, "path"_a, "keys"_a);
  module.def(
      "score_keys",
      [](const Layout& layout, const FrameInput& frames, const Input<float, 2>& output) {
        std::vector<float> scores;
        check(score_keys(layout, frames_of(frames), matrix_of(output), scores));
        return copy_to_numpy(scores.data(), {frames.shape(0), layout.size() + 1});
      },
      "layout"_a, "frames"_a, "output"_a);
}

}  // namespace glissando::python
