#pragma once

namespace glissando {

// Success, or a static message for the user. Phones build the core without exceptions.
struct [[nodiscard]] Status {
  const char* error = nullptr;

  bool failed() const { return error != nullptr; }
};

}  // namespace glissando
