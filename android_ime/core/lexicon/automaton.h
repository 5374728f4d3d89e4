// A deterministic weighted automaton over characters: a compiled grammar, or a character set.
#pragma once

#include <vector>

#include "base/status.h"
#include "base/text.h"

namespace glissando {

struct Arc {
  uint32_t source, character, target;
  int cost;
};

class Automaton {
 public:
  static constexpr uint32_t kStart = 0;
  static constexpr int kNotFinal = -1;

  // Accepts one or more of these characters.
  static Automaton any_of(TextView characters);

  // Copies `arcs`, which are sorted by source and then character, and each state's final cost.
  Status open(Span<Arc> arcs, Span<int> final_costs);

  // The same states with some of its arcs.
  Automaton with_arcs(Span<Arc> arcs) const;

  size_t size() const { return final_costs_.size(); }
  Span<Arc> arcs() const { return arcs_; }
  Span<Arc> arcs_from(uint32_t state) const {
    return arcs().slice(first_arcs_[state], first_arcs_[state + 1]);
  }
  Span<int> final_costs() const { return final_costs_; }
  std::optional<uint32_t> state_after(TextView text) const;
  bool accepts(TextView text) const;
  bool accepts_any_text() const;

 private:
  void assign(Span<Arc> arcs, Span<int> final_costs);

  std::vector<Arc> arcs_;
  std::vector<uint32_t> first_arcs_;
  std::vector<int> final_costs_;
};

}  // namespace glissando
