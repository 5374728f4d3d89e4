#include "ink/frames.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

constexpr double kRestRadius = 0.2;  // keys: a finger that stays this close is resting
constexpr double kPauseMs = 320;
// A longer rest is no pause on a letter, but an interruption, and says nothing about the word.
constexpr double kInterruptionMs = 1200;

// These keep the features finite, and near zero for a typical step. Models depend on them.
constexpr double kSmallLength = 0.02;  // keys
constexpr double kSmallTime = 2;       // ms
constexpr double kTypicalTime = 20;    // ms
constexpr double kTypicalLength = 0.25;

constexpr double kMaxReach = 100;  // keys from the middle of the keyboard

double length(double dx, double dy) { return std::sqrt((dx * dx) + (dy * dy)); }

// `mean_ms` is the stroke's mean step time, or 0 where times are unknown.
Step make_step(double dx, double dy, double ms, double mean_ms, const Step& before) {
  const double distance = length(dx, dy);
  Step step{};
  step.dx = static_cast<float>(dx);
  step.dy = static_cast<float>(dy);
  step.length = static_cast<float>(distance);
  step.direction_x = static_cast<float>(dx / (distance + kSmallLength));
  step.direction_y = static_cast<float>(dy / (distance + kSmallLength));
  step.turn_cos = (before.direction_x * step.direction_x) + (before.direction_y * step.direction_y);
  step.turn_sin = (before.direction_x * step.direction_y) - (before.direction_y * step.direction_x);
  if (mean_ms > 0) {
    const auto log = [](double value) { return std::log(static_cast<float>(value)); };
    step.log_time = log((ms + kSmallTime) / kTypicalTime);
    step.log_relative_time = log((ms + kSmallTime) / (mean_ms + kSmallTime));
    step.log_speed = log((distance + kSmallLength) / kTypicalLength) - step.log_time;
  }
  return step;
}

}  // namespace

float Step::ms() const { return static_cast<float>(kTypicalTime) * std::exp(log_time); }

Status FrameSettings::check() const {
  const auto within = [](float value, float low, float high) {
    return low <= value && value <= high;
  };
  if (within(frames_per_stroke, 1, 100) && within(frames_per_key, 0, 100) &&
      within(time_share, 0, 1) && within(longest_pause_ms, 1, 10'000)) {
    return {};
  }
  return {"the frame settings are out of range"};
}

Status Framer::read(Ink ink, const KeyUnits& units) {
  points_.clear();
  traces_.clear();
  pauses_.clear();
  natural_frames_ = 0;
  if (const Status status = check_ink(ink); status.failed()) return status;
  has_clock_ = has_clock(ink);
  order_strokes(ink, order_);
  for (const size_t i : order_) add_trace(ink[i], units);
  const bool is_near = std::all_of(points_.begin(), points_.end(), [](const Point& point) {
    return std::abs(point.x) <= kMaxReach && std::abs(point.y) <= kMaxReach;
  });
  if (is_near && natural_frames_ <= kMaxFrames) return {};
  traces_.clear();
  return is_near ? Status{"the ink is too long: it needs more than 4,096 frames"} : kFarInk;
}

size_t Framer::natural_count() const { return static_cast<size_t>(std::lround(natural_frames_)); }

void Framer::add_trace(const Stroke& stroke, const KeyUnits& units) {
  const auto point_at = [&](size_t i) {
    return Point{units.x(stroke.x[i]), units.y(stroke.y[i]), stroke.t.empty() ? 0 : stroke.t[i], 0,
                 0};
  };
  const size_t first = points_.size();
  points_.push_back(point_at(0));
  size_t rest = first;  // the point where the finger came to be where it is
  double clock = points_.back().clock;
  double patience = settings_.longest_pause_ms;
  for (size_t i = 1; i < stroke.x.size(); ++i) {
    Point point = point_at(i);
    point.clock = std::max(point.clock, clock);
    double waited = point.clock - clock;
    clock = point.clock;
    const double moved = length(point.x - points_[rest].x, point.y - points_[rest].y);
    const bool ends_rest = moved > kRestRadius || i + 1 == stroke.x.size();
    if (!ends_rest && patience <= 0) continue;  // The tremor of a long rest is not path.
    const double rested = ends_rest ? clock - points_[rest].clock : 0;
    if (rested > kInterruptionMs) {
      points_.resize(rest + 1);
      waited = kTypicalTime * std::max(moved / kTypicalLength, 1.0);
      patience = settings_.longest_pause_ms;
    } else if (rested - (moved > 1 ? waited : 0) >= kPauseMs && rest > first) {
      pauses_.push_back({static_cast<float>(points_[rest].x), static_cast<float>(points_[rest].y)});
    }
    if (moved > kRestRadius) {
      rest = points_.size();
      patience = settings_.longest_pause_ms * std::max(moved, 1.0);
    }
    const double counted = std::min(waited, patience);
    patience = std::min<double>(patience - counted, settings_.longest_pause_ms);
    const Point& before = points_.back();
    point.distance = before.distance + length(point.x - before.x, point.y - before.y);
    point.elapsed = before.elapsed + counted;
    points_.push_back(point);
  }
  const double frames =
      settings_.frames_per_stroke + (settings_.frames_per_key * points_.back().distance);
  traces_.push_back({first, points_.size() - 1, frames});
  natural_frames_ += frames;
}

// Fills samples_ with steps + 1 points, evenly spaced in a blend of distance and time.
void Framer::resample(const Trace& trace, size_t steps) {
  const Point& end = points_[trace.last];
  const double per_ms = end.elapsed > 0 ? settings_.time_share / end.elapsed : 0;
  const double path_share = end.elapsed > 0 ? 1 - settings_.time_share : 1;
  const double per_key = path_share / (end.distance + kSmallLength);
  const auto progress = [&](const Point& p) {
    return (p.elapsed * per_ms) + (p.distance * per_key);
  };

  samples_.clear();
  size_t next = std::min(trace.first + 1, trace.last);
  for (size_t i = 0; i <= steps; ++i) {
    const double wanted = progress(end) * static_cast<double>(i) / static_cast<double>(steps);
    while (next < trace.last && progress(points_[next]) < wanted) ++next;
    const Point& a = points_[next > trace.first ? next - 1 : next];
    const Point& b = points_[next];
    const double span = progress(b) - progress(a);
    const double share = span > 0 ? std::clamp((wanted - progress(a)) / span, 0.0, 1.0) : 0;
    const auto mix = [&](double Point::* field) {
      return a.*field + (share * (b.*field - a.*field));
    };
    samples_.push_back({mix(&Point::x), mix(&Point::y), mix(&Point::clock), mix(&Point::distance),
                        mix(&Point::elapsed)});
  }
}

bool Framer::another_is_down(const Trace& trace, double from, double until) const {
  return has_clock_ && std::any_of(traces_.begin(), traces_.end(), [&](const Trace& other) {
           return &other != &trace && points_[other.first].clock < until &&
                  points_[other.last].clock > from;
         });
}

void Framer::add_frames(const Trace& trace, size_t count) {
  resample(trace, 2 * count);
  const double mean_ms = points_[trace.last].elapsed / static_cast<double>(2 * count);
  Step step{};
  for (size_t i = 0; i < count; ++i) {
    const Point* sample = &samples_[2 * i];
    Frame frame{};
    frame.x = static_cast<float>(sample[1].x);
    frame.y = static_cast<float>(sample[1].y);
    frame.starts_stroke = static_cast<float>(i == 0);
    frame.ends_stroke = static_cast<float>(i + 1 == count);
    frame.overlaps = static_cast<float>(another_is_down(trace, sample[0].clock, sample[2].clock));
    frame.has_times = static_cast<float>(mean_ms > 0);
    for (size_t half = 0; half < 2; ++half) {
      const Point& a = sample[half];
      const Point& b = sample[half + 1];
      step = make_step(b.x - a.x, b.y - a.y, b.elapsed - a.elapsed, mean_ms, step);
      frame.steps[half] = step;
    }
    frames_.push_back(frame);
    clocks_.push_back(has_clock_ ? sample[1].clock : 0);
  }
}

Span<Frame> Framer::frames(size_t count) {
  frames_.clear();
  clocks_.clear();
  double due = 0;
  for (const Trace& trace : traces_) {
    due += trace.frames;
    const auto until =
        static_cast<size_t>(std::lround(static_cast<double>(count) * (due / natural_frames_)));
    if (until > frames_.size()) add_frames(trace, until - frames_.size());
  }
  return frames_;
}

}  // namespace glissando
