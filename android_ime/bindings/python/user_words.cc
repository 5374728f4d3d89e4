#include "lexicon/user_words.h"

#include <string>

#include "binding.h"

namespace glissando::python {
namespace {

using namespace nb::literals;

nb::list all(const UserWords& words) {
  nb::list listed;
  for (const UserWord& word : words.all())
    listed.append(nb::make_tuple(str_of(word.text), word.standing));
  return listed;
}

void put(UserWords& words, const nb::str& text, Standing standing) {
  check(words.put(text_of(text), standing));
}

bool remove(UserWords& words, const nb::str& text) { return words.remove(text_of(text)); }

void read_words(UserWords& words, const nb::str& file) {
  size_t line = 0;
  if (const Status status = words.read(text_of(file), line); status.failed()) {
    throw Error("line " + std::to_string(line) + ": " + status.error);
  }
}

nb::str write(const UserWords& words) {
  Text file;
  words.write(file);
  return str_of(file);
}

}  // namespace

void bind_user_words(nb::module_& module) {
  nb::enum_<Standing>(module, "Standing")
      .value("added", Standing::kAdded)
      .value("learnt", Standing::kLearnt)
      .value("blocked", Standing::kBlocked);

  nb::class_<UserWords>(module, "UserWords")
      .def(nb::init<>())
      .def("all", &all)
      .def("put", &put, "text"_a, "standing"_a)
      .def("remove", &remove, "text"_a)
      .def("read", &read_words, "file"_a)
      .def("write", &write);
}

}  // namespace glissando::python
