#pragma once

#include <cmath>

#include "base/status.h"
#include "lexicon/lexicon.h"

namespace glissando {

// score = log p(letters | ink) + word_weight * log p(text | context) + letter_bonus * letters
struct SearchSettings {
  static constexpr uint32_t kMaxBeamWidth = 10'000;

  float word_weight;
  float letter_bonus;
  uint32_t beam_width;
  float beam_depth;  // how far, in score, a prefix may trail the best; 0 for any distance

  double score_of(int cost) const { return -kNatsPerCost * cost * word_weight; }

  Status check() const {
    const bool is_sound = 0 <= word_weight && word_weight <= 5 && std::abs(letter_bonus) <= 10 &&
                          1 <= beam_width && beam_width <= kMaxBeamWidth && 0 <= beam_depth &&
                          beam_depth <= 100;
    return is_sound ? Status{} : Status{"the search settings are out of range"};
  }
};

}  // namespace glissando
