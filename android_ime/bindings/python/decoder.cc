#include "decoder.h"

#include <algorithm>

#include "binding.h"

namespace glissando::python {
namespace {

using namespace nb::literals;
using Values = std::vector<double>;
using StrokeTuple = std::tuple<Values, Values, std::optional<Values>>;

nb::list describe(const Lexicon& lexicon, Span<Candidate> candidates) {
  nb::list all;
  for (const Candidate& candidate : candidates) {
    all.append(nb::make_tuple(text_of(lexicon, *candidate.word), candidate.score));
  }
  return all;
}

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

void make_decoder(Decoder* self, const Layout& layout, const Lexicon& lexicon,
                  const ModelSettings& settings, bool allow_offensive) {
  check(Decoder::check_fit(layout, lexicon));
  new (self) Decoder(layout, lexicon, settings, allow_offensive);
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
                size_t top) {
  Span<Candidate> candidates;
  check(decoder.decode(frames_of(frames), matrix_of(output), top, candidates));
  return describe(decoder.lexicon(), candidates);
}

// The search alone, on any table of probabilities.
nb::list search(const Lexicon& lexicon, const std::vector<int>& columns,
                const SearchSettings& settings, const Input<float, 2>& scores, size_t top) {
  check(settings.check());
  const auto blank = static_cast<int>(scores.shape(1)) - 1;
  const auto fits = [&](int column) {
    return BeamSearch::kUnreachable <= column && column < blank;
  };
  if (blank < 1 || columns.size() != lexicon.labels().size() ||
      !std::all_of(columns.begin(), columns.end(), fits)) {
    throw Error("each label needs a column before the blank's, or -1");
  }
  if (!std::all_of(scores.data(), scores.data() + scores.size(),
                   [](float score) { return 0 <= score && score <= 1; })) {
    throw Error("scores must be probabilities");
  }
  return describe(lexicon,
                  BeamSearch(lexicon, columns, settings, false).run(matrix_of(scores), top));
}

}  // namespace

void bind_decoder(nb::module_& module) {
  module.attr("MODEL_VERSION") = kModelVersion;
  module.attr("LABELS_FROM_LAYOUT") = kLabelsFromLayout;

  nb::class_<SearchSettings>(module, "SearchSettings")
      .def(nb::init<float, float, uint32_t>(), "word_weight"_a, "letter_bonus"_a, "beam_width"_a);

  nb::class_<ModelSettings>(module, "ModelSettings")
      .def(nb::new_(&make_settings), "frames"_a, "search"_a)
      .def_static("read", &read_settings, "file"_a)
      .def("__bytes__", [](const ModelSettings& self) { return nb::bytes(&self, sizeof self); });

  nb::class_<Decoder>(module, "Decoder")
      .def("__init__", &make_decoder, "layout"_a, "lexicon"_a, "settings"_a,
           "allow_offensive"_a = false, nb::keep_alive<1, 2>(), nb::keep_alive<1, 3>())
      .def("frame", &frame, "strokes"_a)
      .def("decode", &decode, "frames"_a, "output"_a, "top"_a);

  module.def("search", &search, "lexicon"_a, "columns"_a, "settings"_a, "scores"_a, "top"_a);
}

}  // namespace glissando::python
