#include "writing/writing_frames.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

constexpr size_t kSteps = std::tuple_size_v<decltype(WritingFrame::steps)>;
constexpr Status kTooLong{"the writing is too long: it needs more than 16,384 frames"};

// These keep the features finite, and of about one size. Models depend on them.
constexpr float kShortMove = 0.01F;
constexpr float kSquashed = 3;  // no squashed length is greater

float squash(float length) { return length / (1 + (std::abs(length) / kSquashed)); }

}  // namespace

Status WritingFrameSettings::check() const {
  if (0.1F <= frames_per_height && frames_per_height <= 20) return {};
  return {"the frame settings are out of range"};
}

Status WritingFramer::read(Ink ink, const std::optional<Guide>& guide) {
  if (ink.size() > kMaxFrames) return kTooLong;
  if (const Status status = line_.read(ink, guide); status.failed()) return status;
  length_ = 0;
  for (const Mark& mark : line_.marks()) length_ += mark.length + kShortMove;
  return natural_count() <= kMaxFrames && line_.width() <= kMaxFrames ? Status{} : kTooLong;
}

size_t WritingFramer::natural_count() const {
  return line_.marks().size() +
         static_cast<size_t>(std::lround(length_ * settings_.frames_per_height));
}

// Fills samples_ with steps + 1 points, evenly spaced along the stroke.
void WritingFramer::resample(const Mark& mark, size_t steps) {
  const Span<Vector> points = line_.points();
  const float spacing = mark.length / static_cast<float>(steps);
  samples_.assign(1, points[mark.first]);
  float travelled = 0;
  for (size_t i = mark.first; i < mark.last; ++i) {
    const Vector move = points[i + 1] - points[i];
    const float length = move.length();
    while (samples_.size() < steps) {
      const float ahead = (spacing * static_cast<float>(samples_.size())) - travelled;
      if (ahead >= length) break;
      samples_.push_back(points[i] + (move * (std::max(ahead, 0.0F) / length)));
    }
    travelled += length;
  }
  samples_.resize(steps + 1, points[mark.last]);
}

void WritingFramer::add_frames(const Mark& mark, size_t count) {
  const Vector jump = frames_.empty() ? Vector{} : line_.points()[mark.first] - samples_.back();
  resample(mark, kSteps * count);
  const float per_step = settings_.frames_per_height * kSteps;
  Vector direction{};
  for (size_t i = 0; i < count; ++i) {
    const Vector* const sample = &samples_[kSteps * i];
    const Vector pen = sample[kSteps / 2];
    WritingFrame& frame = frames_.emplace_back();
    if (i == 0) {
      frame.starts_stroke = 1;
      frame.starts_row = static_cast<float>(mark.starts_row);
      frame.jump = {squash(jump.x), squash(jump.y)};
      frame.gap = frames_.size() > 1 ? squash(mark.left - front_) : 0;
    }
    for (size_t part = 0; part < kSteps; ++part) {
      const Vector move = sample[part + 1] - sample[part];
      const Vector next = move * (1 / (move.length() + kShortMove));
      frame.steps[part] = {move * per_step, direction.dot(next), direction.cross(next)};
      direction = next;
      front_ = std::max(front_, sample[part + 1].x);
    }
    frame.y = 2 * squash(pen.y);
    frame.ends_stroke = static_cast<float>(i + 1 == count);
    frame.behind = squash(front_ - pen.x);
    frame.stroke_length = squash(mark.length) - 1;
    frame.step_length = (settings_.frames_per_height * mark.length / static_cast<float>(count)) - 1;
    if (const std::optional<Footing>& footing = line_.footing()) {
      frame.has_guide = 1;
      frame.log_size_on_guide = squash(std::log(footing->size));
      frame.height_on_guide = 2 * squash(footing->middle - (pen.y * footing->size) - 0.5F);
    }
    frame.surroundings = picture_.around(pen);
  }
}

Span<WritingFrame> WritingFramer::frames(size_t count) {
  frames_.clear();
  front_ = 0;
  picture_.draw(line_);
  const auto shared = static_cast<double>(count - std::min(count, line_.marks().size()));
  double due = 0;
  size_t strokes = 0;
  for (const Mark& mark : line_.marks()) {
    due += mark.length + kShortMove;
    const size_t until = ++strokes + static_cast<size_t>(std::lround(shared * due / length_));
    add_frames(mark, until - frames_.size());
  }
  return frames_;
}

}  // namespace glissando
