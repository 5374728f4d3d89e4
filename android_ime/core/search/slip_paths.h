// Any words as they may be mistyped: with a letter missing, added or wrong, or with two swapped.
#pragma once

#include <algorithm>
#include <array>

#include "base/alphabet.h"

namespace glissando {

template <typename Paths>
class SlipPaths {
 public:
  struct Place {
    int cost;
    int slips;  // their part of the cost
    int last_column;
    int owed_column;  // the first of two swapped letters, which is typed second
    typename Paths::Place meant;
  };

  // The paths must outlive these. `columns` counts their alphabet's characters.
  SlipPaths(const Paths& paths, size_t columns) : paths_(paths), columns_(columns) {}

  Place start() const { return place_at(paths_.start(), 0, kNone); }

  bool can_end(const Place& place) const {
    bool can = false;
    for_each_ending(place, [&](const auto&, int) { can = true; });
    return can;
  }

  template <typename IsWanted, typename Take>
  void for_each_step(const Place& from, IsWanted is_wanted, Take take) const {
    if (from.owed_column != kNone) {
      if (is_wanted(from.owed_column))
        take(0, from.owed_column, place_at(from.meant, from.slips, from.owed_column));
      return;
    }
    paths_.for_each_step(from.meant, is_wanted, [&](uint32_t letter, int column, auto next) {
      take(letter, column, place_at(next, from.slips, column));
    });
    if (from.slips <= kMostBeforeAnother) for_each_slip(from, is_wanted, take);
  }

  // As WordPaths has it.
  template <typename Visit>
  void for_each_word(const Place& place, Visit visit) const {
    for_each_ending(place, [&](const auto& meant, int slips) {
      paths_.for_each_word(meant, [&](int cost, auto write) { visit(cost + slips, write); });
    });
  }

 private:
  enum Kind : uint8_t { kAdded = 1, kWrong, kMissing, kSwapped };

  static constexpr int kNone = Alphabet::kNoColumn;
  static constexpr size_t kMostColumns = 32;

  // Chosen on constructed taps of held-out text, together with the costs of unknown words.
  static constexpr int kUndoubledCost = 55;
  static constexpr int kDoubledCost = 65;
  static constexpr int kSwappedCost = 60;
  static constexpr int kMissingCost = 75;
  static constexpr int kAddedCost = 110;
  static constexpr int kWrongCost = 115;
  static constexpr int kCheapest = kUndoubledCost;
  static constexpr int kMostBeforeAnother = 80;  // so a word has two slips at most

  static Place place_at(const typename Paths::Place& meant, int slips, int column,
                        int owed = kNone) {
    return {meant.cost + slips, slips, column, owed, meant};
  }

  template <typename IsWanted, typename Take>
  void for_each_slip(const Place& from, IsWanted is_wanted, Take take) const {
    std::array<int, kMostColumns> room;  // NOLINT: written before it is read
    size_t count = 0;
    for (int column = 0; column < static_cast<int>(columns_) && count < room.size(); ++column) {
      if (is_wanted(column, kCheapest)) room[count++] = column;
    }
    const Span<int> typed(room.data(), count);
    if (typed.empty()) return;

    // In place of a character, `take` gets a number that tells this place's steps apart.
    uint32_t branch = 0;
    const auto slip = [&](Kind kind, uint32_t letter, const Place& to) {
      take((uint32_t{kind} << 29) | (branch << 21) | letter, to.last_column, to);
    };
    for (const int column : typed) {
      const int cost = column == from.last_column ? kDoubledCost : kAddedCost;
      slip(kAdded, column, place_at(from.meant, from.slips + cost, column));
    }
    for_each_next(from.meant, [&](uint32_t, int skipped, auto next) {
      const int least = kCheapest + next.cost - from.meant.cost;
      const auto is_worth = [&](int column, int cost = 0) {
        return is_wanted(column, least + cost);
      };
      ++branch;
      if (std::none_of(typed.begin(), typed.end(), is_worth)) return;
      for (const int column : typed) {
        if (column != skipped)
          slip(kWrong, column, place_at(next, from.slips + kWrongCost, column));
      }
      paths_.for_each_step(next, is_worth, [&](uint32_t letter, int column, auto after) {
        const int cost = column == skipped ? kUndoubledCost : kMissingCost;
        slip(kMissing, letter, place_at(after, from.slips + cost, column));
        if (column != skipped)
          slip(kSwapped, letter, place_at(after, from.slips + kSwappedCost, column, skipped));
      });
    });
  }

  template <typename Take>
  void for_each_next(const typename Paths::Place& from, Take take) const {
    paths_.for_each_step(from, [](int, int = 0) { return true; }, take);
  }

  // Calls visit(meant place, cost of slips) for a word that ends here or one letter on.
  template <typename Visit>
  void for_each_ending(const Place& place, Visit visit) const {
    if (place.owed_column != kNone) return;
    if (paths_.can_end(place.meant)) visit(place.meant, place.slips);
    if (place.slips > kMostBeforeAnother) return;
    for_each_next(place.meant, [&](uint32_t, int column, auto next) {
      if (!paths_.can_end(next)) return;
      visit(next, place.slips + (column == place.last_column ? kUndoubledCost : kMissingCost));
    });
  }

  const Paths& paths_;
  size_t columns_;
};

}  // namespace glissando
