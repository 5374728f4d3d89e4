#include "lexicon/grammar_file.h"

#include <cstring>
#include <vector>

#include "base/seal.h"

namespace glissando {
namespace {

constexpr FileKind kGrammarFile{
    "GGRM", kGrammarVersion, 0, "not a compiled Glissando grammar",
    "the compiled grammar has another format version; compile it again"};
constexpr Status kMalformedGrammar{"the compiled grammar is malformed; compile it again"};

// The arcs follow it, and then each state's final cost.
struct GrammarHeader {
  Seal seal;
  uint32_t arcs, states;
};

template <typename T>
std::vector<T> copy_of(const uint8_t* bytes, size_t count) {
  std::vector<T> all(count);
  if (count > 0) std::memcpy(all.data(), bytes, count * sizeof(T));
  return all;
}

}  // namespace

Status read_grammar(Bytes file, Automaton& automaton) {
  if (const Status status = check_seal(file, kGrammarFile); status.failed()) return status;
  GrammarHeader header{};
  if (file.size() < sizeof header) return kMalformedGrammar;
  std::memcpy(&header, file.begin(), sizeof header);
  const uint64_t arcs_end = sizeof header + (uint64_t{header.arcs} * sizeof(Arc));
  if (file.size() != arcs_end + (uint64_t{header.states} * sizeof(int))) return kMalformedGrammar;
  return automaton.open(copy_of<Arc>(file.begin() + sizeof header, header.arcs),
                        copy_of<int>(file.begin() + arcs_end, header.states));
}

}  // namespace glissando
