// Ink to frames: what the network sees, in training and on the phone alike.
#pragma once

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
};

struct Frame {
  float x, y;  // the finger, in key units
  float starts_stroke, ends_stroke, overlaps, has_times;
  std::array<Step, 2> steps;  // to the finger, and on from it
};

constexpr size_t kFrameWidth = sizeof(Frame) / sizeof(float);
constexpr Status kFarInk{"the ink lies far outside the keyboard; is it in the layout's units?"};

// Keeps its buffers from one ink to the next.
class Framer {
 public:
  static constexpr size_t kMaxPoints = 100'000;
  static constexpr size_t kMaxFrames = 4096;

  Framer(const FrameSettings& settings, const KeyUnits& units)
      : settings_(settings), units_(units) {}

  // Checks and measures the ink, which need not outlive the call.
  Status read(Ink ink);
  // The number of frames that the ink calls for.
  size_t natural_count() const;
  // The ink as `count` frames, in order of time; valid until the next call.
  Span<Frame> frames(size_t count);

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
  struct Timed {
    double clock;
    size_t index;
  };

  void add_trace(const Stroke& stroke);
  void resample(const Trace& trace, size_t steps);
  void add_frames(const Trace& trace, size_t count);
  bool another_is_down(const Trace& trace, double from, double until) const;

  FrameSettings settings_;
  KeyUnits units_;
  bool has_clock_ = false;
  double natural_frames_ = 0;
  std::vector<Point> points_, samples_;
  std::vector<Trace> traces_;
  std::vector<Frame> by_stroke_, by_time_;
  std::vector<Timed> order_;
};

}  // namespace glissando
