// How one person types, learnt from the words that they accept. It holds nothing of those words.
#pragma once

#include "ink/layout.h"
#include "shape/clues.h"

namespace glissando {

// How a person's clues differ from anyone's: all 0 before their first word.
struct Manner {
  Vector sloppiness;  // the log of their misses' size
  float pace, speed, overshoot, stray, detour;
};

// Plain floats, which the keyboard stores as they are (docs/formats.md).
class Habits {
 public:
  // Fails for floats that no learning could have made.
  Status check() const;

  // `clues` are those of an accepted word, for ink in the units that `adjust` gives. Any ink
  // teaches the aim, but only one whole swipe with times teaches the manner.
  void learn(Span<Clues> clues, bool is_timed_swipe);

  // The keyboard as this person's finger sees it: moved by their offset, and stretched.
  KeyUnits adjust(KeyUnits units) const;
  Vector offset() const { return {across_.line().offset, down_.line().offset}; }
  Manner manner() const;

 private:
  // Sums for the straight line that best gives a miss from a key's place, along one axis.
  struct Aim {
    struct Line {
      float offset, stretch;
    };

    float keys, places, square_places, misses, misses_by_place;

    void add(float place, float miss, Line undone);
    Line line() const;
  };

  // Each word counts a little less than the next.
  struct Mean {
    float weight, sum;

    void add(float value);
    float value() const;
  };

  Aim across_{}, down_{};
  Mean far_x_{}, far_y_{}, pace_{}, speed_{}, overshoot_{}, stray_{}, detour_{};
};

constexpr size_t kHabitsWidth = sizeof(Habits) / sizeof(float);

}  // namespace glissando
