#include "binding.h"

namespace glissando::python {
namespace {

using namespace nb::literals;

double log_probability(const Word& word) { return -kNatsPerCost * word.cost(); }

nb::tuple describe(const Lexicon& lexicon, const Word& word) {
  return nb::make_tuple(text_of(lexicon, word), log_probability(word), word.is_offensive());
}

void open(Lexicon* self, const Input<uint8_t, 1>& file) {
  Lexicon lexicon;
  check(lexicon.open(span_of(file)));
  new (self) Lexicon(lexicon);
}

nb::list labels(const Lexicon& lexicon) {
  nb::list all;
  for (const Label& label : lexicon.labels()) all.append(label.lower);
  return all;
}

nb::object log_probabilities(const Lexicon& lexicon) {
  std::vector<double> all;
  all.reserve(lexicon.words().size());
  for (const Word& word : lexicon.words()) all.push_back(log_probability(word));
  return copy_to_numpy(all.data(), {all.size()});
}

nb::tuple word(const Lexicon& lexicon, size_t index) {
  if (index >= lexicon.words().size()) throw nb::index_error();
  return describe(lexicon, lexicon.words()[index]);
}

nb::list find(const Lexicon& lexicon, const std::vector<uint32_t>& letters) {
  nb::list forms;
  for (const Word& form : lexicon.words_at(lexicon.find(letters)))
    forms.append(describe(lexicon, form));
  return forms;
}

}  // namespace

void bind_lexicon(nb::module_& module) {
  module.attr("LEXICON_VERSION") = Lexicon::kVersion;
  nb::class_<Lexicon>(module, "Lexicon")
      .def("__init__", &open, "file"_a.noconvert(), nb::keep_alive<1, 2>())
      .def("__len__", [](const Lexicon& lexicon) { return lexicon.words().size(); })
      .def_prop_ro("node_count", &Lexicon::node_count)
      .def_prop_ro("labels", &labels)
      .def("log_probabilities", &log_probabilities)
      .def("word", &word, "index"_a)
      .def("find", &find, "letters"_a);
}

}  // namespace glissando::python
