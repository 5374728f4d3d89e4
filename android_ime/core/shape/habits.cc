#include "shape/habits.h"

#include <algorithm>
#include <cmath>

#include "base/floats.h"

namespace glissando {
namespace {

// What stays of the past at each key, so that about the last 200 words count.
constexpr float kMemory = 0.999;
// A word with a greater mean square miss was not what the ink said, and teaches nothing.
constexpr float kMostSquareMiss = 1;
constexpr float kMostMiss = 0.8;

// A new person is taken to be typical, with as much weight as this many keys would have.
constexpr float kTrustInOffset = 80;
constexpr float kTrustInStretch = 400;
constexpr float kTrustInManner = 10;
// Measured on How We Swipe's train split. The network already allows for this much.
constexpr float kTypicalStretch = -0.017;
constexpr Manner kTypical{{0.22, 0.12}, -0.06, -0.65, -0.03, 0.2, 0.06};

constexpr float kMostOffset = 0.7;
constexpr float kMostStretch = 0.2;
constexpr float kMostSum = 1e8;

}  // namespace

Status Habits::check() const {
  return has_floats_within(*this, kMostSum) ? Status{} : Status{"the habits are damaged"};
}

void Habits::learn(Span<Clues> clues, bool is_timed_swipe) {
  float square_misses = 0;
  for (const Clues& key : clues) square_misses += key.miss.square();
  if (square_misses > kMostSquareMiss * static_cast<float>(clues.size())) return;
  const Aim::Line across = across_.line();
  const Aim::Line down = down_.line();
  for (const Clues& key : clues) {
    across_.add(key.centre.x, key.miss.x, across);
    down_.add(key.centre.y, key.miss.y, down);
    if (!is_timed_swipe) continue;
    far_x_.add(key.far.x - kTypical.sloppiness.x);
    far_y_.add(key.far.y - kTypical.sloppiness.y);
    overshoot_.add(key.overshoot - kTypical.overshoot);
    stray_.add(key.stray - kTypical.stray);
    detour_.add(key.detour - kTypical.detour);
    pace_.add(key.pace - kTypical.pace);
    speed_.add(key.speed - kTypical.speed);
  }
}

KeyUnits Habits::adjust(KeyUnits units) const {
  const Aim::Line across = across_.line();
  const Aim::Line down = down_.line();
  return {units.origin_x + (units.width * across.offset),
          units.origin_y + (units.height * down.offset), units.width * (1 + across.stretch),
          units.height * (1 + down.stretch)};
}

Manner Habits::manner() const {
  return {{far_x_.value(), far_y_.value()},
          pace_.value(),
          speed_.value(),
          overshoot_.value(),
          stray_.value(),
          detour_.value()};
}

void Habits::Aim::add(float place, float miss, Line undone) {
  const float finger = place + std::clamp(miss, -kMostMiss, kMostMiss);
  const float whole =
      undone.offset + (finger * (1 + undone.stretch)) - (place * (1 + kTypicalStretch));
  keys = (kMemory * keys) + 1;
  places = (kMemory * places) + place;
  square_places = (kMemory * square_places) + (place * place);
  misses = (kMemory * misses) + whole;
  misses_by_place = (kMemory * misses_by_place) + (whole * place);
}

// Ridge regression.
Habits::Aim::Line Habits::Aim::line() const {
  const float a = keys + kTrustInOffset;
  const float d = square_places + kTrustInStretch;
  const float determinant = std::max((a * d) - (places * places), 1.0F);
  const float offset = ((d * misses) - (places * misses_by_place)) / determinant;
  const float stretch = ((a * misses_by_place) - (places * misses)) / determinant;
  return {std::clamp(offset, -kMostOffset, kMostOffset),
          std::clamp(stretch, -kMostStretch, kMostStretch)};
}

void Habits::Mean::add(float value) {
  weight = (kMemory * weight) + 1;
  sum = (kMemory * sum) + value;
}

float Habits::Mean::value() const { return sum / (std::abs(weight) + kTrustInManner); }

}  // namespace glissando
