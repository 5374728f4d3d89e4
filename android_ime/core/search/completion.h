// Best-first search for the words that begin with some letters, on the paths of beam_search.h.
#pragma once

#include <algorithm>
#include <vector>

#include "base/text.h"

namespace glissando {

// Calls visit(place, is_word), cheapest place first, until it returns false. A plain letter also
// matches its accented forms.
template <typename Paths, typename Visit>
void complete(const Paths& paths, TextView letters, Visit visit) {
  constexpr int kMostVisits = 5000;  // ends the search where all words cost the same
  struct Prefix {
    typename Paths::Place place;
    size_t length;

    // Of equals, the longer comes off the heap first, since it is nearer to a word.
    bool operator<(const Prefix& other) const {
      return place.cost != other.place.cost ? place.cost > other.place.cost : length < other.length;
    }
  };
  std::vector<Prefix> heap{{paths.start(), 0}};
  for (int visits = 0; visits < kMostVisits && !heap.empty(); ++visits) {
    std::pop_heap(heap.begin(), heap.end());
    const Prefix from = heap.back();
    heap.pop_back();
    const bool is_past = from.length >= letters.size();
    if (!visit(from.place, is_past && paths.can_end(from.place))) return;
    const auto take = [&](uint32_t letter, int, const typename Paths::Place& place) {
      if (!is_past && letter != letters[from.length] && base_of(letter) != letters[from.length])
        return;
      heap.push_back({place, from.length + 1});
      std::push_heap(heap.begin(), heap.end());
    };
    paths.for_each_step(from.place, [](int, int = 0) { return true; }, take);
  }
}

}  // namespace glissando
