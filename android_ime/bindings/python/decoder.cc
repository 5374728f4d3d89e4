#include "decoder.h"

#include <memory>

#include "binding.h"

namespace glissando::python {
namespace {

using namespace nb::literals;
using Values = std::vector<double>;
using StrokeTuple = std::tuple<Values, Values, std::optional<Values>>;

ModelSettings make_settings(const FrameSettings& frames, const SearchSettings& search) {
  const ModelSettings settings{frames, search};
  check(settings.check());
  return settings;
}

ModelSettings read_settings(const nb::bytes& file) {
  ModelSettings settings{};
  check(read_model_settings({static_cast<const uint8_t*>(file.data()), file.size()}, settings));
  return settings;
}

Decoder* make_decoder(const Layout& layout, const Language& language,
                      const ModelSettings& settings) {
  auto decoder = std::make_unique<Decoder>(layout, language, settings);
  check(decoder->search().check());
  return decoder.release();
}

nb::object frame(Decoder& decoder, const std::vector<StrokeTuple>& tuples) {
  std::vector<Stroke> strokes;
  strokes.reserve(tuples.size());
  for (const auto& [x, y, t] : tuples) strokes.push_back({x, y, t ? *t : Span<double>()});
  Span<Frame> frames;
  check(decoder.frame(strokes, frames));
  return copy_to_numpy(reinterpret_cast<const float*>(frames.begin()),
                       {frames.size(), kFrameWidth});
}

nb::list decode(Decoder& decoder, const FrameInput& frames, const Input<float, 2>& output,
                const OptionalText& context, size_t top) {
  Span<Candidate> candidates;
  check(decoder.decode(frames_of(frames), matrix_of(output), context_of(context), top, candidates));
  return describe(candidates);
}

}  // namespace

void bind_decoder(nb::module_& module) {
  module.attr("MODEL_VERSION") = kModelVersion;
  module.attr("LABELS_FROM_LAYOUT") = kLabelsFromLayout;

  nb::class_<ModelSettings>(module, "ModelSettings")
      .def(nb::new_(&make_settings), "frames"_a, "search"_a)
      .def_static("read", &read_settings, "file"_a)
      .def("__bytes__", [](const ModelSettings& self) { return nb::bytes(&self, sizeof self); });

  nb::class_<Decoder>(module, "Decoder")
      .def(nb::new_(&make_decoder), "layout"_a, "language"_a, "settings"_a, nb::keep_alive<0, 2>(),
           nb::keep_alive<0, 3>())
      .def_prop_ro("search", &Decoder::search, nb::rv_policy::reference_internal)
      .def("frame", &frame, "strokes"_a)
      .def("decode", &decode, "frames"_a, "output"_a, "context"_a.none(), "top"_a);
}

}  // namespace glissando::python
