#include "ink/layout.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

constexpr double kMargin = 3;      // keys beyond the outermost centres that still count as near
constexpr double kMaxExtent = 50;  // keys from the middle of the keyboard

std::vector<double> sorted(Span<Key> keys, double Key::* field) {
  std::vector<double> values;
  values.reserve(keys.size());
  for (const Key& key : keys) values.push_back(key.*field);
  std::sort(values.begin(), values.end());
  return values;
}

double median(const std::vector<double>& sorted) { return sorted[sorted.size() / 2]; }
double middle(const std::vector<double>& sorted) { return (sorted.front() + sorted.back()) / 2; }

Status check(Span<Key> keys) {
  if (keys.empty()) return {"the layout has no letter keys"};
  if (keys.size() > Layout::kMaxKeys) return {"the layout has more than 255 letter keys"};
  for (const Key& key : keys) {
    if (!std::isfinite(key.x + key.y + key.width + key.height)) {
      return {"a key's position or size is NaN or infinite"};
    }
    if (key.width <= 0 || key.height <= 0) return {"a key's width or height is not positive"};
  }
  return {};
}

}  // namespace

Status Layout::open(Span<Key> keys) {
  if (const Status status = check(keys); status.failed()) return status;
  *this = {};
  units_ = {middle(sorted(keys, &Key::x)), middle(sorted(keys, &Key::y)),
            median(sorted(keys, &Key::width)), median(sorted(keys, &Key::height))};
  for (const Key& key : keys) {
    const double x = units_.x(key.x);
    const double y = units_.y(key.y);
    if (!(std::abs(x) <= kMaxExtent && std::abs(y) <= kMaxExtent)) {
      return {"the keys lie over 100 key sizes apart; give positions and sizes in one unit"};
    }
    const uint32_t label = lower(key.label);
    if (alphabet_.column_for(label, label) != Alphabet::kNoColumn)
      return {"two keys have the same letter"};
    alphabet_.characters.push_back(label);
    x_.push_back(static_cast<float>(x));
    y_.push_back(static_cast<float>(y));
    half_sizes_.push_back(
        {static_cast<float>(std::min(key.width / units_.width, kMaxExtent) / 2),
         static_cast<float>(std::min(key.height / units_.height, kMaxExtent) / 2)});
    reach_x_ = std::max(reach_x_, std::abs(x) + kMargin);
    reach_y_ = std::max(reach_y_, std::abs(y) + kMargin);
  }
  return {};
}

size_t Layout::nearest(Vector point) const {
  const auto distance = [&](size_t key) {
    const Vector outside =
        Vector{std::abs(x_[key] - point.x), std::abs(y_[key] - point.y)} - half_sizes_[key];
    return Vector{std::max(outside.x, 0.0F), std::max(outside.y, 0.0F)}.square();
  };
  size_t best = 0;
  for (size_t key = 1; key < size(); ++key) {
    if (distance(key) < distance(best)) best = key;
  }
  return best;
}

bool Layout::is_near(double x, double y) const {
  return std::abs(x) <= reach_x_ && std::abs(y) <= reach_y_;
}

}  // namespace glissando
