#include "binding.h"

using namespace glissando::python;

NB_MODULE(_core, module) {
  const nb::exception<Error> error(module, "GlissandoError", PyExc_ValueError);
  error.attr("__doc__") = "Bad input. The message names the cause.";
  bind_ink(module);
  bind_lexicon(module);
  bind_user_words(module);
  bind_search(module);
  bind_decoder(module);
  bind_writing(module);
}
