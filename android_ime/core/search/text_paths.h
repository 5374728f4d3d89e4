// The texts that an automaton accepts, weighed by any statistics, as paths for the search.
#pragma once

#include <vector>

#include "base/alphabet.h"
#include "lexicon/automaton.h"
#include "search/text_statistics.h"

namespace glissando {

// An automaton, cut down to what an alphabet can write.
class Spellable {
 public:
  Spellable(const Automaton& whole, const Alphabet& alphabet);

  const Automaton& automaton() const { return automaton_; }
  int column_of(const Arc& arc) const { return columns_[&arc - automaton_.arcs().begin()]; }

 private:
  Automaton automaton_;
  std::vector<int> columns_;  // by arc
};

class TextPaths {
 public:
  struct Place {
    int cost;
    uint32_t state;
    TextStatistics::State statistics;
  };

  // `cost` adds to that of every text.
  TextPaths(const Spellable& texts, const TextStatistics& statistics, int cost)
      : texts_(texts), statistics_(statistics), cost_(cost) {}

  // The texts become what may follow `before`, and may stop short of an end. If nothing can follow
  // it, they start afresh.
  void go_on_from(TextView before) {
    start_ = texts_.automaton().state_after(before).value_or(Automaton::kStart);
    if (texts_.automaton().arcs_from(start_).empty()) start_ = Automaton::kStart;
    unfinished_cost_ = kUnfinishedCost;
  }

  Place start() const { return {cost_, start_, statistics_.start()}; }
  bool can_end(const Place& place) const { return final_cost(place) != Automaton::kNotFinal; }
  int whole_cost(const Place& place) const {
    return place.cost + final_cost(place) + statistics_.finish(place.statistics);
  }

  template <typename IsWanted, typename Take>
  void for_each_step(const Place& from, IsWanted is_wanted, Take take) const {
    for (const Arc& arc : texts_.automaton().arcs_from(from.state)) {
      if (!is_wanted(texts_.column_of(arc))) continue;
      Place next{from.cost + arc.cost, arc.target, from.statistics};
      next.cost += statistics_.add(next.statistics, arc.character);
      take(arc.character, texts_.column_of(arc), next);
    }
  }

 private:
  static constexpr int kUnfinishedCost = 20;

  int final_cost(const Place& place) const {
    const int cost = texts_.automaton().final_costs()[place.state];
    return cost != Automaton::kNotFinal ? cost : unfinished_cost_;
  }

  const Spellable& texts_;
  TextStatistics statistics_;
  int cost_;
  uint32_t start_ = Automaton::kStart;
  int unfinished_cost_ = Automaton::kNotFinal;
};

}  // namespace glissando
