#include "decoder.h"

#include <cstring>
#include <memory>

#include "binding.h"
#include "inks.h"

namespace glissando::python {
namespace {

using namespace nb::literals;

ModelSettings make_settings(const FrameSettings& frames, const SearchSettings& search,
                            const std::optional<Input<float, 1>>& reranker) {
  ModelSettings settings{frames, search, {}};
  if (reranker) {
    if (reranker->nbytes() != sizeof settings.reranker)
      throw Error("the reranker has another size");
    std::memcpy(&settings.reranker, reranker->data(), sizeof settings.reranker);
  }
  check(settings.check());
  return settings;
}

nb::tuple read_with_coding(const nb::bytes& file) {
  ModelSettings settings{};
  Bytes coding;
  check(read_model_settings(bytes_of(file), settings, coding));
  return nb::make_tuple(settings, nb::bytes(coding.begin(), coding.size()));
}

Decoder* make_decoder(const Layout& layout, const Language& language,
                      const ModelSettings& settings) {
  auto decoder = std::make_unique<Decoder>(layout, language, settings);
  check(decoder->search().check());
  return decoder.release();
}

nb::object frame(Decoder& decoder, const std::vector<StrokeTuple>& strokes, const Habits* habits) {
  Span<Frame> frames;
  check(decoder.frame(ink_of(strokes), habits != nullptr ? *habits : Habits(), frames));
  return rows_of(frames);
}

Span<Candidate> decode(Decoder& decoder, const Input<float, 2>& output, const OptionalText& context,
                       size_t top) {
  Span<Candidate> candidates;
  check(decoder.decode(matrix_of(output), context_of(context), top, candidates));
  return candidates;
}

// The candidates that the reranker would look at, their inputs, and those of their keys.
nb::tuple reranker_inputs(Decoder& decoder, const Input<float, 2>& output,
                          const OptionalText& context) {
  Span<Candidate> candidates = decode(decoder, output, context, Reranker::kCandidates);
  candidates = decoder.is_reranked() ? Reranker::hopeful(candidates) : Span<Candidate>();
  std::vector<WordInput> words;
  nb::list keys;
  for (const Candidate& candidate : candidates) {
    words.push_back(decoder.reranker().word_of(candidate));
    keys.append(rows_of(decoder.reranker().keys_of(candidate)));
  }
  return nb::make_tuple(describe(candidates), rows_of<WordInput>(words), keys);
}

}  // namespace

void bind_decoder(nb::module_& module) {
  module.attr("MODEL_VERSION") = kModelVersion;
  module.attr("LABELS_FROM_LAYOUT") = kLabelsFromLayout;
  module.attr("LABELS_OF_CODING") = kLabelsOfCoding;
  module.attr("RERANKED") = Reranker::kCandidates;
  module.attr("RERANKER_SHAPE") = std::tuple(kKeyInputs, kRerankerUnits, kWordInputs);

  nb::class_<Habits>(module, "Habits", "How one person types. See `Recognizer.adapt`.")
      .def(nb::init<>())
      .def_prop_ro("offset",
                   [](const Habits& self) { return std::tuple(self.offset().x, self.offset().y); })
      .def_prop_ro("sloppiness", [](const Habits& self) {
        return (self.manner().sloppiness.x + self.manner().sloppiness.y) / 2;
      });

  nb::class_<ModelSettings>(module, "ModelSettings")
      .def(nb::new_(&make_settings), "frames"_a, "search"_a, "reranker"_a = nb::none())
      .def_ro("search", &ModelSettings::search)
      .def_static("read", &read_settings<ModelSettings>, "file"_a)
      .def_static("read_with_coding", &read_with_coding, "file"_a)
      .def("__bytes__", [](const ModelSettings& self) { return nb::bytes(&self, sizeof self); });

  nb::class_<Decoder>(module, "Decoder")
      .def(nb::new_(&make_decoder), "layout"_a, "language"_a, "settings"_a, nb::keep_alive<0, 2>(),
           nb::keep_alive<0, 3>())
      .def_prop_ro("search", &Decoder::search, nb::rv_policy::reference_internal)
      .def("frame", &frame, "strokes"_a, "habits"_a = nb::none())
      .def(
          "decode",
          [](Decoder& self, const Input<float, 2>& output, const OptionalText& context,
             size_t top) { return describe(decode(self, output, context, top)); },
          "output"_a, "context"_a.none(), "top"_a)
      .def("reranker_inputs", &reranker_inputs, "output"_a, "context"_a.none())
      .def(
          "adapt",
          [](Decoder& self, const std::vector<StrokeTuple>& strokes, const nb::str& word,
             Habits& habits) { check(self.adapt(ink_of(strokes), text_of(word), habits)); },
          "strokes"_a, "word"_a, "habits"_a);
}

}  // namespace glissando::python
