// Conversions between the core's values and Python's.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "base/span.h"
#include "base/status.h"
#include "ink/frames.h"
#include "model/model_settings.h"
#include "search/ranking.h"

namespace glissando::python {

namespace nb = nanobind;

template <typename T, size_t Dimensions>
using Input = nb::ndarray<const T, nb::ndim<Dimensions>, nb::c_contig, nb::device::cpu>;
using FrameInput =
    nb::ndarray<const float, nb::shape<-1, kFrameWidth>, nb::c_contig, nb::device::cpu>;

using OptionalText = std::optional<nb::str>;

struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void check(Status status) {
  if (status.failed()) throw Error(status.error);
}

template <typename T>
Span<T> span_of(const Input<T, 1>& array) {
  return {array.data(), array.size()};
}

inline Bytes bytes_of(const nb::bytes& file) {
  return {static_cast<const uint8_t*>(file.data()), file.size()};
}

inline Matrix matrix_of(const Input<float, 2>& array) {
  return {array.data(), array.shape(0), array.shape(1)};
}

inline Span<Frame> frames_of(const FrameInput& array) {
  return {reinterpret_cast<const Frame*>(array.data()), array.shape(0)};
}

template <typename T>
nb::object copy_to_numpy(const T* data, std::initializer_list<size_t> shape) {
  return nb::ndarray<nb::numpy, T>(const_cast<T*>(data), shape).cast(nb::rv_policy::copy);
}

template <typename T>
nb::object rows_of(Span<T> all) {
  return copy_to_numpy(reinterpret_cast<const float*>(all.begin()),
                       {all.size(), sizeof(T) / sizeof(float)});
}

inline nb::str str_of(TextView text) {
  return nb::steal<nb::str>(PyUnicode_FromKindAndData(PyUnicode_4BYTE_KIND, text.begin(),
                                                      static_cast<Py_ssize_t>(text.size())));
}

inline Text text_of(const nb::str& str) {
  Text text(nb::len(str) + 1);
  PyUnicode_AsUCS4(str.ptr(), text.data(), static_cast<Py_ssize_t>(text.size()), 0);
  text.pop_back();
  return text;
}

inline std::optional<Text> context_of(const OptionalText& str) {
  return str ? std::optional(text_of(*str)) : std::nullopt;
}

inline nb::list describe(Span<Candidate> candidates) {
  nb::list all;
  for (const Candidate& candidate : candidates) {
    all.append(nb::make_tuple(str_of(candidate.text), candidate.score, candidate.fits));
  }
  return all;
}

template <typename Settings>
Settings read_settings(const nb::bytes& file) {
  Settings settings{};
  check(read_model_settings(bytes_of(file), settings));
  return settings;
}

void bind_ink(nb::module_& module);
void bind_lexicon(nb::module_& module);
void bind_user_words(nb::module_& module);
void bind_search(nb::module_& module);
void bind_decoder(nb::module_& module);
void bind_writing(nb::module_& module);

}  // namespace glissando::python
