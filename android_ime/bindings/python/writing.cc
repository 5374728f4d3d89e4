#include <memory>

#include "binding.h"
#include "inks.h"
#include "writing/writing_decoder.h"

namespace glissando::python {
namespace {

using namespace nb::literals;
using GuideRows = nb::ndarray<const double, nb::shape<-1, 2>, nb::c_contig, nb::device::cpu>;

// Frames much handwriting. A guide whose height is 0 is none.
class WritingBatch {
 public:
  WritingBatch(const WritingFrameSettings& settings, const PointRows& points,
               const Bounds& stroke_bounds, const Bounds& ink_bounds, const GuideRows& guides)
      : framer_(settings), inks_(points, stroke_bounds, ink_bounds), guides_(guides) {
    check(settings.check());
    if (guides.shape(0) != inks_.size()) throw Error("each ink needs a row of guides");
  }

  nb::object natural_counts() { return natural_counts_of(*this, inks_.size()); }
  nb::object frames(const Bounds& inks, size_t count) { return frames_at(*this, inks, count); }

  WritingFramer& read(size_t index) {
    const Ink ink = inks_[index];
    const Guide guide{guides_(index, 0), guides_(index, 1)};
    check(framer_.read(ink, guide.height != 0 ? std::optional(guide) : std::nullopt));
    return framer_;
  }

 private:
  WritingFramer framer_;
  Inks inks_;
  GuideRows guides_;
};

double letter_height(const WritingFrameSettings& settings, const std::vector<StrokeTuple>& ink) {
  WritingFramer framer(settings);
  check(framer.read(ink_of(ink), std::nullopt));
  return framer.line().letter_height();
}

// The strokes as one level line, in letter heights.
nb::list level(const std::vector<StrokeTuple>& ink) {
  Line line;
  check(line.read(ink_of(ink), std::nullopt));
  nb::list strokes;
  for (const Mark& mark : line.marks()) {
    strokes.append(rows_of(line.points().slice(mark.first, mark.last + 1)));
  }
  return strokes;
}

WritingDecoder* make_writing_decoder(const Language& language, const WritingSettings& settings) {
  auto decoder = std::make_unique<WritingDecoder>(language, settings);
  check(decoder->search().check());
  return decoder.release();
}

nb::object frame_writing(WritingDecoder& decoder, const std::vector<StrokeTuple>& strokes,
                         const std::optional<std::tuple<double, double>>& lines) {
  std::optional<Guide> guide;
  if (lines) guide = {std::get<0>(*lines), std::get<1>(*lines)};
  Span<WritingFrame> frames;
  check(decoder.frame(ink_of(strokes), guide, frames));
  return rows_of(frames);
}

nb::list decode_writing(WritingDecoder& decoder, const Input<float, 2>& output,
                        const OptionalText& context, size_t top) {
  Span<Candidate> candidates;
  check(decoder.decode(matrix_of(output), context_of(context), top, candidates));
  return describe(candidates);
}

}  // namespace

void bind_writing(nb::module_& module) {
  module.attr("WRITING_FRAME_WIDTH") = kWritingFrameWidth;
  module.attr("LABELS_OF_ASCII") = kLabelsOfAscii;
  module.attr("WRITTEN_CHARACTERS") = str_of(written_characters());
  module.def("letter_height", &letter_height, "settings"_a, "strokes"_a);
  module.def("level", &level, "strokes"_a);

  nb::class_<WritingFrameSettings>(module, "WritingFrameSettings")
      .def(nb::init<float>(), "frames_per_height"_a);

  nb::class_<WritingSettings>(module, "WritingSettings")
      .def(nb::new_([](const WritingFrameSettings& frames, const SearchSettings& search) {
             const WritingSettings settings{frames, search};
             check(settings.check());
             return settings;
           }),
           "frames"_a, "search"_a)
      .def_static("read", &read_settings<WritingSettings>, "file"_a)
      .def("__bytes__", [](const WritingSettings& self) { return nb::bytes(&self, sizeof self); });

  nb::class_<WritingDecoder>(module, "WritingDecoder")
      .def(nb::new_(&make_writing_decoder), "language"_a, "settings"_a, nb::keep_alive<0, 2>())
      .def("frame", &frame_writing, "strokes"_a, "guide"_a = nb::none())
      .def("decode", &decode_writing, "output"_a, "context"_a.none(), "top"_a);

  nb::class_<WritingBatch>(module, "WritingBatch")
      .def(nb::init<const WritingFrameSettings&, const PointRows&, const Bounds&, const Bounds&,
                    const GuideRows&>(),
           "settings"_a, "points"_a, "stroke_bounds"_a, "ink_bounds"_a, "guides"_a)
      .def("natural_counts", &WritingBatch::natural_counts)
      .def("frames", &WritingBatch::frames, "inks"_a, "count"_a);
}

}  // namespace glissando::python
