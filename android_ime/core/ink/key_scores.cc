#include "ink/key_scores.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "base/exponential.h"

namespace glissando {
namespace {

constexpr size_t kMaxGaussians = 8;
constexpr float kMaxOutput = 1e4;
constexpr float kMaxLogSharpness = 4;
constexpr float kLogFloor = -30;  // no key is impossible, and no product underflows

float floored_exp(float value) { return exponential(std::max(value, kLogFloor)); }

void score_frame(const Layout& layout, const Frame& frame, const float* output, size_t gaussians,
                 float* scores) {
  const size_t keys = layout.size();
  std::array<float, kMaxGaussians * Layout::kMaxKeys> logits;  // NOLINT: written before it is read
  for (size_t g = 0; g < gaussians; ++g) {
    const float* gaussian = output + 1 + (g * kGaussianWidth);
    const float x = frame.x + gaussian[1];
    const float y = frame.y + gaussian[2];
    const float sharp_x = floored_exp(std::min(gaussian[3], kMaxLogSharpness));
    const float sharp_y = floored_exp(std::min(gaussian[4], kMaxLogSharpness));
    for (size_t key = 0; key < keys; ++key) {
      const float dy = layout.y()[key] - y;
      const float u = (sharp_x * (layout.x()[key] - x)) + (gaussian[5] * dy);
      const float v = sharp_y * dy;
      logits[(g * keys) + key] = gaussian[0] - (0.5F * ((u * u) + (v * v)));
    }
  }

  to_odds(logits.data(), gaussians * keys, kLogFloor);
  std::copy_n(logits.data(), keys, scores);
  for (size_t g = 1; g < gaussians; ++g) {
    for (size_t key = 0; key < keys; ++key) scores[key] += logits[(g * keys) + key];
  }
  const float total = std::accumulate(scores, scores + keys, 0.0F);
  const float odds = floored_exp(std::min(output[0], -kLogFloor));
  const float scale = 1 / ((1 + odds) * total);
  for (size_t key = 0; key < keys; ++key) scores[key] *= scale;
  scores[keys] = odds / (1 + odds);
}

}  // namespace

Status score_keys(const Layout& layout, Span<Frame> frames, Matrix output,
                  std::vector<float>& scores) {
  const size_t gaussians = output.columns / kGaussianWidth;
  if (output.rows != frames.size() || output.columns % kGaussianWidth != 1 || gaussians == 0 ||
      gaussians > kMaxGaussians) {
    return {"the network's output has the wrong shape; export the model again"};
  }
  if (!std::all_of(output.data, output.row(output.rows),
                   [](float value) { return std::abs(value) <= kMaxOutput; })) {
    return {"the network's output holds a NaN or a huge value; the model is faulty"};
  }
  const size_t columns = layout.size() + 1;
  scores.resize(frames.size() * columns);
  for (size_t i = 0; i < frames.size(); ++i) {
    score_frame(layout, frames[i], output.row(i), gaussians, &scores[i * columns]);
  }
  return {};
}

}  // namespace glissando
