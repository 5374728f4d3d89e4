// Handwriting to frames: what the network sees, in training and on the phone alike.
#pragma once

#include <array>
#include <vector>

#include "writing/line.h"
#include "writing/picture.h"

namespace glissando {

struct WritingFrameSettings {
  float frames_per_height;  // of path, in letter heights; each stroke gets one frame more

  Status check() const;
};

// A quarter of a frame's movement, in units of a usual one.
struct PenStep {
  Vector move;
  float turn_cos, turn_sin;
};

// Lengths are in letter heights, and squashed where they have no bound. Times play no part.
struct WritingFrame {
  float y;  // of the pen
  float starts_stroke, ends_stroke, starts_row;
  Vector jump;   // through the air, to the stroke that starts here
  float gap;     // between all earlier ink and that stroke
  float behind;  // how far the pen is to the left of all ink so far
  float stroke_length, step_length;
  float has_guide, log_size_on_guide, height_on_guide;
  std::array<PenStep, 4> steps;
  Picture::Patch surroundings;
};

constexpr size_t kWritingFrameWidth = sizeof(WritingFrame) / sizeof(float);

// Keeps its buffers from one ink to the next.
class WritingFramer {
 public:
  static constexpr size_t kMaxFrames = 16'384;

  explicit WritingFramer(const WritingFrameSettings& settings) : settings_(settings) {}

  // Checks and measures the ink, which need not outlive the call.
  Status read(Ink ink, const std::optional<Guide>& guide);
  const Line& line() const { return line_; }
  // The number of frames that the ink calls for.
  size_t natural_count() const;
  // The ink as `count` frames, or one a stroke if that is more; valid until the next call.
  Span<WritingFrame> frames(size_t count);

 private:
  void resample(const Mark& mark, size_t steps);
  void add_frames(const Mark& mark, size_t count);

  WritingFrameSettings settings_;
  Line line_;
  Picture picture_;
  double length_ = 0;  // of all strokes
  float front_ = 0;    // the farthest right that the frames so far have reached
  std::vector<Vector> samples_;
  std::vector<WritingFrame> frames_;
};

}  // namespace glissando
