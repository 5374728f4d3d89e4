// What ink says letter for letter, if it is nothing but taps.
#pragma once

#include "base/text.h"
#include "ink/ink.h"
#include "ink/layout.h"

namespace glissando {

struct Taps {
  Text letters;              // of the keys where they came down; empty if any stroke is no tap
  bool is_accurate = false;  // whether all of them came down well inside those keys

  // `order` holds the strokes' indices, as they began.
  void read(Ink ink, Span<size_t> order, const Layout& layout);
};

}  // namespace glissando
