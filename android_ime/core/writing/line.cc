#include "writing/line.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

// Models depend on all of these. Lengths are in letter heights.
constexpr double kFlatness = 4;        // a dash counts as this many times wider than tall
constexpr double kTremor = 0.05;       // of a stroke's height: a smaller turn back ends no run
constexpr double kLeastOnGuide = 0.2;  // of a guide's height: a dot on it stays a dot
constexpr double kWidest = 4000;       // however small the letters
constexpr double kLeastStep = 0.05;    // nearer points are one
constexpr double kDotWeight = 0.01;    // beside the length of other strokes
constexpr double kLeastRow = 6;        // of path: more than the top of an I or of an =
constexpr float kReturn = 1.5F;        // how far back a new row begins, at least
constexpr float kRowDrop = 1.15F;      // and how far down
constexpr float kRowGap = 1.5F;        // between rows, once they lie side by side

double range_of(Span<double> values) {
  const auto [low, high] = std::minmax_element(values.begin(), values.end());
  return *high - *low;
}

// The mean height of the pen's runs up or down, each weighed by its height. Unlike the height of
// the ink, it owes nothing to a slope, a wandering baseline or the number of rows.
double mean_run(Ink ink) {
  double sum = 0;
  double squares = 0;
  const auto add = [&](double run) {
    sum += run;
    squares += run * run;
  };
  for (const Stroke& stroke : ink) {
    const double before = sum;
    const double tremor = kTremor * range_of(stroke.y);
    double start = stroke.y[0];
    double farthest = start;
    for (const double y : stroke.y) {
      if ((y - farthest) * (farthest - start) >= 0) {
        farthest = y;
      } else if (std::abs(y - farthest) > tremor) {
        add(std::abs(farthest - start));
        start = farthest;
        farthest = y;
      }
    }
    add(std::abs(farthest - start));
    add(std::max((range_of(stroke.x) / kFlatness) - (sum - before), 0.0));
  }
  return sum > 0 ? squares / sum : 0;
}

}  // namespace

// The straight line that some strokes follow.
class Line::Trend {
 public:
  void add(Span<Vector> points) {
    add(points[0], kDotWeight);
    for (size_t i = 1; i < points.size(); ++i) {
      add((points[i] + points[i - 1]) * 0.5F, (points[i] - points[i - 1]).length());
    }
  }

  double length() const { return weight_; }
  Vector middle() const {
    return {static_cast<float>(x_ / weight_), static_cast<float>(y_ / weight_)};
  }

  // Few letters say little of a slope: "ly" falls and "/" rises on a level line. So the spread of
  // x counts as one letter height more than it is.
  float slope() const {
    const double covariance = (xy_ - (x_ * y_ / weight_)) / weight_;
    const double variance = (xx_ - (x_ * x_ / weight_)) / weight_;
    return static_cast<float>(covariance / (variance + 1));
  }

  float y_at(float x) const { return middle().y + (slope() * (x - middle().x)); }

 private:
  void add(Vector point, double weight) {
    weight_ += weight;
    x_ += weight * point.x;
    y_ += weight * point.y;
    xx_ += weight * point.x * point.x;
    xy_ += weight * point.x * point.y;
  }

  double weight_ = 0, x_ = 0, y_ = 0, xx_ = 0, xy_ = 0;
};

Status Line::read(Ink ink, const std::optional<Guide>& guide) {
  points_.clear();
  marks_.clear();
  width_ = 0;
  footing_.reset();
  if (const Status status = check_ink(ink); status.failed()) return status;
  if (guide && !(std::abs(guide->baseline) <= kMaxValue && 1 / kMaxValue <= guide->height &&
                 guide->height <= kMaxValue)) {
    return {"the guide needs a finite baseline, and a height above 0"};
  }
  const double top = take_points(ink, guide);

  Trend trend;
  size_t row = 0;  // its first mark
  float front = -HUGE_VALF;
  for (size_t i = 0; i < marks_.size(); ++i) {
    Mark& mark = marks_[i];
    if (trend.length() > kLeastRow && front - mark.left > kReturn) {
      const float level = trend.y_at(mark.left);
      mark.starts_row = mark.top > level && (mark.top + mark.bottom) / 2 > level + kRowDrop &&
                        mark.top > trend.y_at(mark.right);
    }
    if (mark.starts_row) {
      level_row(row, i, trend);
      trend = {};
      row = i;
      front = -HUGE_VALF;
    }
    trend.add(points().slice(mark.first, mark.last + 1));
    front = std::max(front, mark.right);
  }
  level_row(row, marks_.size(), trend);
  if (guide && row == 0) {
    const double middle = top + (trend.middle().y * letter_height_);
    footing_ = {static_cast<float>((guide->baseline - middle) / guide->height),
                static_cast<float>(letter_height_ / guide->height)};
  }
  return {};
}

// In letter heights from the ink's top left corner, whose y it gives.
double Line::take_points(Ink ink, const std::optional<Guide>& guide) {
  double left = kMaxValue;
  double top = kMaxValue;
  double right = -kMaxValue;
  double bottom = -kMaxValue;
  for (const Stroke& stroke : ink) {
    for (size_t i = 0; i < stroke.x.size(); ++i) {
      left = std::min(left, stroke.x[i]);
      right = std::max(right, stroke.x[i]);
      top = std::min(top, stroke.y[i]);
      bottom = std::max(bottom, stroke.y[i]);
    }
  }
  const double extent = std::max({right - left, bottom - top, 1 / kMaxValue});
  const double run = mean_run(ink);
  const double of_dots = run > 0 ? 0 : extent;
  const double least = guide ? kLeastOnGuide * guide->height : of_dots;
  letter_height_ = std::max({run, least, extent / kWidest});

  order_strokes(ink, order_);
  for (const size_t index : order_) {
    const Stroke& stroke = ink[index];
    Mark mark{};
    mark.first = points_.size();
    for (size_t i = 0; i < stroke.x.size(); ++i) {
      const Vector point{static_cast<float>((stroke.x[i] - left) / letter_height_),
                         static_cast<float>((stroke.y[i] - top) / letter_height_)};
      if (i == 0 || i + 1 == stroke.x.size() ||
          (point - points_.back()).square() > kLeastStep * kLeastStep) {
        points_.push_back(point);
      }
    }
    mark.last = points_.size() - 1;
    measure(mark);
    marks_.push_back(mark);
  }
  return top;
}

void Line::measure(Mark& mark) const {
  mark.left = mark.right = points_[mark.first].x;
  mark.top = mark.bottom = points_[mark.first].y;
  mark.length = 0;
  for (size_t i = mark.first + 1; i <= mark.last; ++i) {
    mark.left = std::min(mark.left, points_[i].x);
    mark.right = std::max(mark.right, points_[i].x);
    mark.top = std::min(mark.top, points_[i].y);
    mark.bottom = std::max(mark.bottom, points_[i].y);
    mark.length += (points_[i] - points_[i - 1]).length();
  }
}

// Turns the marks from `first` up to `last` level, and puts them at the end of the line.
void Line::level_row(size_t first, size_t last, const Trend& trend) {
  const Vector middle = trend.middle();
  const Vector rise{1, trend.slope()};
  const Vector along = rise * (1 / rise.length());
  Vector* const begin = &points_[marks_[first].first];
  const Vector* const end = &points_[marks_[last - 1].last] + 1;
  float left = HUGE_VALF;
  for (Vector* point = begin; point != end; ++point) {
    *point = {along.dot(*point - middle), along.cross(*point - middle)};
    left = std::min(left, point->x);
  }
  const float shift = (first > 0 ? width_ + kRowGap : 0) - left;
  for (Vector* point = begin; point != end; ++point) point->x += shift;

  for (size_t i = first; i < last; ++i) {
    measure(marks_[i]);
    marks_[i].starts_row = false;
    width_ = std::max(width_, marks_[i].right);
    for (size_t at = i; at > first && marks_[at - 1].left > marks_[at].right; --at) {
      std::swap(marks_[at - 1], marks_[at]);
    }
  }
  marks_[first].starts_row = first > 0;
}

}  // namespace glissando
