// The best few candidates so far.
#pragma once

#include <algorithm>
#include <vector>

#include "base/text.h"

namespace glissando {

constexpr int kWellKnownCost = 125;  // about the 12,000th word of English; dearer ones are rare

struct Rating {
  double score = 0;
  bool fits = true;    // false if it is outside the lexicons or the grammar
  int cost = 0;        // of a word, in its context
  int plain_cost = 0;  // by its frequency alone, if a lexicon has it
};

struct Candidate : Rating {
  Text text;
};

class Ranking {
 public:
  void reset(size_t top) {
    top_ = top;
    size_ = 0;
    while (pool_.size() < top) pool_.emplace_back().text.reserve(kRoom);
  }

  // Best first.
  Span<Candidate> candidates() const { return {pool_.data(), size_}; }
  bool could_place(double score) const {
    return size_ < top_ || (top_ > 0 && score >= pool_[size_ - 1].score);
  }

  // A text that is offered twice keeps its better score.
  void offer(const Text& text, const Rating& rating) {
    const double score = rating.score;
    const auto is_better = [&](const Candidate& other) {
      return other.score != score ? other.score > score : other.text <= text;
    };
    Candidate* const first = pool_.data();
    Candidate* const place = std::partition_point(first, first + size_, is_better);
    Candidate* leaving =
        std::find_if(first, first + size_, [&](const auto& other) { return other.text == text; });
    if (leaving < place || place == first + top_) return;
    if (leaving == first + top_) --leaving;
    if (leaving == first + size_) ++size_;
    static_cast<Rating&>(*leaving) = rating;
    leaving->text = text;
    std::rotate(place, leaving, leaving + 1);
  }

  void offer(const Candidate& candidate, double gain) {
    offer(candidate.text,
          {candidate.score + gain, candidate.fits, candidate.cost, candidate.plain_cost});
  }

  template <typename IsUnwanted>
  void drop_alternatives(IsUnwanted is_unwanted) {
    size_t kept = std::min<size_t>(size_, 1);
    for (size_t i = 1; i < size_; ++i) {
      if (!is_unwanted(pool_[i])) std::swap(pool_[kept++], pool_[i]);
    }
    size_ = kept;
  }

 private:
  static constexpr size_t kRoom = 64;  // for any word

  std::vector<Candidate> pool_;
  size_t top_ = 0, size_ = 0;
};

}  // namespace glissando
