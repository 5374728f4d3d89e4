#include "search/text_paths.h"

#include <algorithm>

namespace glissando {

// Where a and A take one key and lead on alike, the ink cannot tell them apart. Both would double
// the beam at every letter, so only the cheaper stays, or the key's own.
Spellable::Spellable(const Automaton& whole, const Alphabet& alphabet) {
  std::vector<Arc> arcs;
  for (uint32_t state = 0; state < whole.size(); ++state) {
    const size_t first = arcs.size();
    for (const Arc& arc : whole.arcs_from(state)) {
      const int column = alphabet.column_for(arc.character);
      if (column == Alphabet::kNoColumn) continue;
      size_t twin = first;
      while (twin < arcs.size() && (columns_[twin] != column || arcs[twin].target != arc.target))
        ++twin;
      const bool is_own = alphabet.characters[column] == arc.character;
      if (twin == arcs.size()) {
        arcs.push_back(arc);
        columns_.push_back(column);
      } else if (arc.cost < arcs[twin].cost || (arc.cost == arcs[twin].cost && is_own)) {
        arcs[twin] = arc;
      }
    }
  }
  automaton_ = whole.with_arcs(arcs);
}

}  // namespace glissando
