#include "lexicon/automaton.h"

#include <algorithm>
#include <numeric>

namespace glissando {
namespace {

constexpr int kMaxCost = 100'000;  // so that a text as long as any ink has a cost that fits an int

}  // namespace

Automaton Automaton::any_of(TextView characters) {
  std::vector<Arc> arcs;
  for (const uint32_t source : {kStart, kStart + 1}) {
    for (const uint32_t character : characters) arcs.push_back({source, character, kStart + 1, 0});
  }
  Automaton automaton;
  automaton.assign(arcs, std::vector<int>{kNotFinal, 0});
  return automaton;
}

Status Automaton::open(Span<Arc> arcs, Span<int> final_costs) {
  const auto is_sound = [&](const Arc& arc) {
    return std::max(arc.source, arc.target) < final_costs.size() && arc.character < 0x110000 &&
           0 <= arc.cost && arc.cost <= kMaxCost;
  };
  const auto is_cost = [](int cost) { return kNotFinal <= cost && cost <= kMaxCost; };
  const auto by_source = [](const Arc& a, const Arc& b) { return a.source < b.source; };
  if (final_costs.empty() || !std::all_of(arcs.begin(), arcs.end(), is_sound) ||
      !std::all_of(final_costs.begin(), final_costs.end(), is_cost) ||
      !std::is_sorted(arcs.begin(), arcs.end(), by_source)) {
    return {"the grammar's automaton is malformed"};
  }
  assign(arcs, final_costs);
  return {};
}

Automaton Automaton::with_arcs(Span<Arc> arcs) const {
  Automaton part;
  part.assign(arcs, final_costs_);
  return part;
}

void Automaton::assign(Span<Arc> arcs, Span<int> final_costs) {
  arcs_.assign(arcs.begin(), arcs.end());
  final_costs_.assign(final_costs.begin(), final_costs.end());
  first_arcs_.assign(size() + 1, 0);
  for (const Arc& arc : arcs) ++first_arcs_[arc.source + 1];
  std::partial_sum(first_arcs_.begin(), first_arcs_.end(), first_arcs_.begin());
}

std::optional<uint32_t> Automaton::state_after(TextView text) const {
  uint32_t state = kStart;
  for (const uint32_t character : text) {
    const Span<Arc> arcs = arcs_from(state);
    const Arc* arc = std::find_if(arcs.begin(), arcs.end(),
                                  [&](const Arc& one) { return one.character == character; });
    if (arc == arcs.end()) return std::nullopt;
    state = arc->target;
  }
  return state;
}

bool Automaton::accepts(TextView text) const {
  const std::optional<uint32_t> state = state_after(text);
  return state && final_costs_[*state] != kNotFinal;
}

bool Automaton::accepts_any_text() const {
  std::vector<uint8_t> is_reached(size());
  std::vector<uint32_t> pending{kStart};
  while (!pending.empty()) {
    const Span<Arc> arcs = arcs_from(pending.back());
    pending.pop_back();
    for (const Arc& arc : arcs) {
      if (final_costs_[arc.target] != kNotFinal) return true;
      if (is_reached[arc.target] == 0) pending.push_back(arc.target);
      is_reached[arc.target] = 1;
    }
  }
  return false;
}

}  // namespace glissando
