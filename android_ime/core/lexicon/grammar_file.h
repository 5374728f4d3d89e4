// A compiled grammar as a file, for a phone, which has no compiler (docs/formats.md).
#pragma once

#include "lexicon/automaton.h"

namespace glissando {

constexpr uint32_t kGrammarVersion = 1;

Status read_grammar(Bytes file, Automaton& automaton);

}  // namespace glissando
