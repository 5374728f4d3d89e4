#include "binding.h"
#include "ink/key_scores.h"
#include "ink/layout.h"
#include "inks.h"
#include "shape/alignment.h"

namespace glissando::python {
namespace {

using namespace nb::literals;
using KeyTuple = std::tuple<uint32_t, double, double, double, double>;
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

nb::object align(const Vectors& path, const Vectors& keys) {
  if (path.size() == 0 || keys.size() == 0) throw Error("there is nothing to align");
  const auto vectors = [](const Vectors& rows) {
    return Span<Vector>(reinterpret_cast<const Vector*>(rows.data()), rows.shape(0));
  };
  Aligner aligner;
  return copy_to_numpy(aligner.align(vectors(path), vectors(keys)).begin(), {keys.shape(0)});
}

// Frames many swipes, which are in key units.
class InkBatch {
 public:
  InkBatch(const FrameSettings& settings, const PointRows& points, const Bounds& stroke_bounds,
           const Bounds& ink_bounds)
      : framer_(settings), inks_(points, stroke_bounds, ink_bounds) {
    check(settings.check());
  }

  nb::object natural_counts() { return natural_counts_of(*this, inks_.size()); }
  nb::object frames(const Bounds& inks, size_t count) { return frames_at(*this, inks, count); }

  Framer& read(size_t ink) {
    check(framer_.read(inks_[ink], {}));
    return framer_;
  }

 private:
  Framer framer_;
  Inks inks_;
};

}  // namespace

void bind_ink(nb::module_& module) {
  module.attr("MAX_POINTS") = kMaxPoints;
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
      .def(nb::init<const FrameSettings&, const PointRows&, const Bounds&, const Bounds&>(),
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
