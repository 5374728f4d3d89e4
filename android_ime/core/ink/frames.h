// Ink to frames: what the network sees, in training and on the phone alike.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "base/status.h"
#include "ink/ink.h"
#include "ink/layout.h"

namespace glissando {

struct FrameSettings {
  float frames_per_stroke;  // what even a tap gets
  float frames_per_key;     // of path length
  float time_share;         // 0 spaces frames evenly along the path, 1 evenly in time
  float longest_pause_ms;   // a longer rest counts as this long

  Status check() const;
};

// Half a frame's movement. Lengths are in key units; the time features are 0 without times.
struct Step {
  float dx, dy, length;
  float direction_x, direction_y;
  float turn_cos, turn_sin;
  float log_time, log_relative_time, log_speed;

  // A typical step's where times are unknown.
  float ms() const;
};

struct Frame {
  float x, y;  // the finger, in key units
  float starts_stroke, ends_stroke, overlaps, has_times;
  std::array<Step, 2> steps;  // to the finger, and on from it

  Vector start() const { return {x - steps[0].dx, y - steps[0].dy}; }
  Vector end() const { return {x + steps[1].dx, y + steps[1].dy}; }
};

inline bool any_overlaps(Span<Frame> frames) {
  return std::any_of(frames.begin(), frames.end(),
                     [](const Frame& one) { return one.overlaps > 0; });
}

constexpr size_t kFrameWidth = sizeof(Frame) / sizeof(float);
constexpr Status kFarInk{"the ink lies far outside the keyboard; is it in the layout's units?"};

// Keeps its buffers from one ink to the next.
class Framer {
 public:
  static constexpr size_t kMaxFrames = 4096;

  explicit Framer(const FrameSettings& settings) : settings_(settings) {}

  // Checks and measures the ink, which need not outlive the call.
  Status read(Ink ink, const KeyUnits& units);
  // The strokes' indices as they began, or as given where any lacks times.
  Span<size_t> order() const { return order_; }
  // Where a finger stopped on its way, for long enough to mean it.
  Span<Vector> pauses() const { return pauses_; }
  // The number of frames that the ink calls for.
  size_t natural_count() const;
  // The ink as `count` frames, stroke after stroke in that order; valid until the next call.
  Span<Frame> frames(size_t count);
  // When each of those frames was, in ms, or all 0 where times are unknown.
  Span<double> clocks() const { return clocks_; }

 private:
  struct Point {
    double x, y;      // key units
    double clock;     // ms, as recorded
    double distance;  // keys since the stroke's start
    double elapsed;   // ms since the stroke's start, with pauses cut short
  };
  struct Trace {
    size_t first, last;  // in points_, inclusive
    double frames;       // its natural share
  };

  void add_trace(const Stroke& stroke, const KeyUnits& units);
  void resample(const Trace& trace, size_t steps);
  void add_frames(const Trace& trace, size_t count);
  bool another_is_down(const Trace& trace, double from, double until) const;

  FrameSettings settings_;
  bool has_clock_ = false;
  double natural_frames_ = 0;
  std::vector<Point> points_, samples_;
  std::vector<size_t> order_;
  std::vector<Trace> traces_;
  std::vector<Vector> pauses_;
  std::vector<Frame> frames_;
  std::vector<double> clocks_;
};

}  // namespace glissando
