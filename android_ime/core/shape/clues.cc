#include "shape/clues.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

// These keep the clues finite, and near zero for a typical swipe. Rerankers depend on them.
constexpr float kShortWay = 0.05;  // keys
constexpr float kTypicalMiss = 0.5;
constexpr float kTypicalLegMs = 250;
constexpr float kTypicalEffortMs = 120;
constexpr float kTypicalKeys = 5;
constexpr size_t kNear = 2;  // points to either side of a visit, for its speed
constexpr size_t kWide = 3;  // and for its directions

Vector direction(Vector way) { return way * (1 / (way.length() + kShortWay)); }
float farness(float square) { return std::log(1 + (square / (kTypicalMiss * kTypicalMiss))); }
// A leg takes time in about this proportion.
float effort_of(Vector leg) { return 1 + std::sqrt(leg.length()); }

}  // namespace

void ClueFinder::follow(Span<Frame> frames) {
  path_.clear();
  distances_.clear();
  times_.clear();
  for (const Frame& frame : frames) {
    const auto& [to, from] = frame.steps;
    if (frame.starts_stroke > 0) add_point(frame.start(), to.ms());
    add_point({frame.x, frame.y}, to.ms());
    add_point(frame.end(), from.ms());
  }
}

void ClueFinder::add_point(Vector point, float ms) {
  distances_.push_back(path_.empty() ? 0 : distances_.back() + (point - path_.back()).length());
  times_.push_back(path_.empty() ? 0 : times_.back() + ms);
  path_.push_back(point);
}

bool ClueFinder::take_keys(TextView word) {
  take_letters(word, letters_);
  keys_.clear();
  clues_.clear();
  int before = Alphabet::kNoColumn;
  for (const uint32_t letter : letters_) {
    const int key = layout_.alphabet().column_for(letter);
    if (key == Alphabet::kNoColumn) return false;
    if (key == before) {
      clues_.back().is_double = 1;
    } else {
      keys_.push_back(layout_.centre(key));
      clues_.emplace_back();
    }
    before = key;
  }
  return !keys_.empty();
}

Span<Clues> ClueFinder::find(TextView word) {
  if (!take_keys(word)) return {};
  const Span<uint32_t> visits = aligner_.align(path_, keys_);
  float effort = 1;
  for (size_t i = 1; i < keys_.size(); ++i) effort += effort_of(keys_[i] - keys_[i - 1]);
  const float pace = std::log(times_.back() / effort / kTypicalEffortMs);
  const float keys = std::log(static_cast<float>(keys_.size()) / kTypicalKeys);
  for (size_t i = 0; i < keys_.size(); ++i) {
    find_at(i, visits, effort);
    clues_[i].pace = pace;
    clues_[i].keys = keys;
  }
  return clues_;
}

void ClueFinder::find_at(size_t key, Span<uint32_t> visits, float effort) {
  const size_t earlier = key - std::min<size_t>(key, 1);
  const size_t later = std::min(key + 1, keys_.size() - 1);
  const size_t last = path_.size() - 1;
  const size_t from = visits[earlier];
  const size_t at = keys_.size() == 1 ? last : visits[key];
  const auto back = [&](size_t points) { return at - std::min(at, points); };
  const auto on = [&](size_t points) { return std::min(at + points, last); };
  const Vector in = keys_[key] - keys_[earlier];
  const Vector out = keys_[later] - keys_[key];
  const Vector arriving = direction(path_[at] - path_[back(kWide)]);
  const Vector leaving = direction(path_[on(kWide)] - path_[at]);

  Clues& clues = clues_[key];
  clues.miss = path_[visits[key]] - keys_[key];
  clues.centre = keys_[key];
  clues.far = {farness(clues.miss.x * clues.miss.x), farness(clues.miss.y * clues.miss.y)};
  clues.overshoot = clues.miss.dot(direction(in));
  clues.short_cut = clues.miss.dot(direction(out));
  clues.drift = farness((clues.miss - clues_[earlier].miss).square());
  clues.is_first = static_cast<float>(key == earlier);
  clues.is_last = static_cast<float>(key == later);
  clues.leg_in = std::sqrt(in.length());
  clues.leg_out = std::sqrt(out.length());
  clues.bend = direction(in).dot(direction(out));
  clues.turn = arriving.dot(leaving);
  clues.heading_in = arriving.dot(direction(in));
  clues.heading_out = leaving.dot(direction(out));

  const Leg leg(keys_[earlier], keys_[key]);
  float stray = 0;
  float worst = 0;
  for (size_t i = from + 1; i <= at; ++i) {
    const float square = leg.square_distance_to(path_[i]);
    stray += square * (distances_[i] - distances_[i - 1]);
    worst = std::max(worst, square);
  }
  clues.stray = std::log(1 + stray);
  clues.worst_stray = std::sqrt(worst);
  clues.detour =
      std::log((distances_[at] - distances_[from] + kTypicalMiss) / (in.length() + kTypicalMiss));

  const auto ms = [&](size_t first, size_t end) { return times_[end] - times_[first] + 20; };
  const auto speed = [&](size_t first, size_t end) {
    return (distances_[end] - distances_[first] + kShortWay) / (times_[end] - times_[first]);
  };
  clues.time_in = std::log(ms(from, at) / kTypicalLegMs);
  clues.time_out = std::log(ms(at, std::max<size_t>(at, visits[later])) / kTypicalLegMs);
  clues.time_share =
      key == earlier ? 0 : std::log(ms(from, at) * effort / (times_.back() * effort_of(in)));
  clues.speed = std::log(speed(back(kNear), on(kNear)) / speed(0, last));
}

}  // namespace glissando
