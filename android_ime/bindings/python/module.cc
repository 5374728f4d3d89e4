#include "binding.h"

using namespace glissando::python;

NB_MODULE(_core, module) {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void*) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Error& error) {
      const nb::object type =
          nb::module_::import_("glissando_lexicon.errors").attr("GlissandoError");
      PyErr_SetString(type.ptr(), error.what());
    }
  });
  bind_ink(module);
  bind_lexicon(module);
  bind_user_words(module);
  bind_search(module);
  bind_decoder(module);
  bind_writing(module);
}
