#include "ink/orders.h"

#include <algorithm>
#include <array>

namespace glissando {
namespace {

// By which the left thumb may be behind the right one, or ahead of it.
constexpr std::array<double, 3> kLagsMs{0, -120, 120};

}  // namespace

Span<Matrix> Orders::of(Span<Frame> frames, Span<double> clocks, Matrix scores) {
  tables_.assign(1, scores);
  if (!any_overlaps(frames)) return tables_;
  dealt_.clear();
  for (const double lag : kLagsMs) deal(frames, clocks, scores, lag);
  for (size_t i = 0; i < kLagsMs.size(); ++i) {
    tables_.push_back({&dealt_[i * scores.rows * scores.columns], scores.rows, scores.columns});
  }
  return tables_;
}

void Orders::deal(Span<Frame> frames, Span<double> clocks, Matrix scores, double lag) {
  rows_.clear();
  double shift = 0;
  for (size_t i = 0; i < frames.size(); ++i) {
    if (frames[i].starts_stroke > 0) shift = frames[i].x < 0 ? -lag : 0;
    rows_.push_back({clocks[i] + shift, i});
  }
  std::sort(rows_.begin(), rows_.end(), [](const Row& a, const Row& b) {
    return a.clock != b.clock ? a.clock < b.clock : a.index < b.index;
  });
  for (const Row& row : rows_) {
    dealt_.insert(dealt_.end(), scores.row(row.index), scores.row(row.index + 1));
  }
}

}  // namespace glissando
