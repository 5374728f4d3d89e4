// CTC prefix beam search: the one loop behind every constraint and every kind of statistics.
//
// It walks `Paths`, a weighted automaton that is unfolded as it goes:
//
//   struct Place { int cost; ... }    after a prefix; no text that goes on from it costs less
//   Place start()
//   bool can_end(place)
//   void for_each_step(place, is_wanted, take)    calls take(character, column, next place) for
//                                                 each step for which is_wanted(column), or
//                                                 is_wanted(column, least that the step costs)
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "base/alphabet.h"
#include "search/settings.h"

namespace glissando {

// By frame, the log rank of the best prefix of any search through the same scores so far. A later
// search drops what falls far behind, as if they all shared one beam.
using Leaders = std::vector<double>;

// It allocates nothing once its buffers have grown to the longest ink.
template <typename Paths>
class BeamSearch {
 public:
  using Place = typename Paths::Place;

  // A prefix. Its probabilities are plain rather than logs, which spares the loop every exp and
  // log. They include the letter bonus and the place's cost, and are rescaled at each frame.
  struct Hypothesis {
    double in_blank;  // of the alignments that end in a blank
    double in_label;  // of those that end in the prefix's last character
    double step;      // what that character adds in bonus and cost
    uint64_t key, parent_key;
    uint32_t character, trail;
    int column;
    Place place;

    double rank() const { return in_blank + in_label; }
    // A repeated key needs a blank in between.
    double before(int next) const { return next == column ? in_blank : rank(); }
  };

  explicit BeamSearch(const SearchSettings& settings)
      : settings_(settings),
        letter_factor_(std::exp(double{settings.letter_bonus})),
        least_share_(settings.beam_depth > 0 ? std::exp(-double{settings.beam_depth}) : 0) {
    for (int i = 0; i < kSteps; ++i) {
      steps_[i] = letter_factor_ * std::exp(settings.score_of(i + kCheapestStep));
    }
    slots_.resize(slots_for(settings.beam_width));
  }

  // `scores` holds probabilities, the blank's last in each row. Returns the prefixes that can end,
  // best first, valid until the next call. None of them was ever `margin` behind the leader.
  Span<Hypothesis> run(const Paths& paths, Matrix scores, Leaders& leaders, double margin) {
    beam_.assign(1, {1, 0, 0, 1, 0, 0, kNoTrail, Alphabet::kNoColumn, paths.start()});
    trails_.clear();
    log_scale_ = settings_.score_of(beam_[0].place.cost);
    for (size_t i = 0; i < scores.rows && !beam_.empty(); ++i) {
      const Span<float> frame{scores.row(i), scores.columns};
      const bool is_last = i + 1 == scores.rows;
      const double floor = std::max(kNegligible, std::exp(leaders[i] - margin - log_scale_));
      index_beam();
      stay(paths, frame, floor, is_last);
      extend(paths, frame, floor, is_last);
      prune();
      leaders[i] = std::max(leaders[i], log_scale_);
    }
    if (scores.rows == 0) beam_.clear();
    std::sort(beam_.begin(), beam_.end(), ranks_higher);
    return beam_;
  }

  // The score of a text that ends with this prefix, given that text's whole cost.
  double score(const Hypothesis& hypothesis, int cost) const {
    return std::log(hypothesis.rank()) + log_scale_ +
           settings_.score_of(cost - hypothesis.place.cost);
  }

  void spell(const Hypothesis& hypothesis, Text& text) const {
    text.clear();
    for (uint32_t at = hypothesis.trail; at != kNoTrail; at = trails_[at].earlier) {
      text.push_back(trails_[at].character);
    }
    std::reverse(text.begin(), text.end());
  }

 private:
  static constexpr double kNegligible = 1e-200;  // beside the best; far above denormal numbers
  static constexpr size_t kLeastWidth = 16;  // whatever the depth, so that there are alternatives
  static constexpr int kCheapestStep = -256;
  static constexpr int kSteps = 1024;
  static constexpr uint32_t kNoTrail = UINT32_MAX;
  static constexpr uint32_t kInTrail = UINT32_MAX;  // in place of a character that its trail holds

  struct Trail {
    uint32_t earlier, character;
  };

  // Whether a step could earn a place in the beam.
  struct Wanted {
    const BeamSearch& search;
    const float* frame;
    double least;        // of its probability times its factor
    float least_chance;  // of the character, where the step costs nothing

    bool operator()(int column) const { return frame[column] > least_chance; }
    bool operator()(int column, int cost) const {
      return frame[column] * search.step_of(cost) > least;
    }
  };

  static constexpr auto ranks_higher = [](const auto& a, const auto& b) {
    return a.rank() > b.rank();
  };

  double step_of(int cost) const { return steps_[std::clamp(cost - kCheapestStep, 0, kSteps - 1)]; }

  // A hash of the whole prefix, too long for two in a beam ever to meet.
  static uint64_t key_after(uint64_t key, uint32_t character) {
    return ((key ^ (key >> 29)) + character) * 0x9E3779B97F4A7C15;
  }

  static size_t slots_for(size_t hypotheses) {
    size_t slots = 1;
    while (slots < 8 * hypotheses) slots *= 2;
    return slots;
  }

  // The slot that holds a prefix's hypothesis, or the free one where it would go.
  const Hypothesis*& slot_for(uint64_t key) {
    size_t slot = (key >> 40) & slot_mask_;
    while (slots_[slot] != nullptr && slots_[slot]->key != key) slot = (slot + 1) & slot_mask_;
    return slots_[slot];
  }

  void index_beam() {
    const size_t slots = slots_for(beam_.size());
    slot_mask_ = slots - 1;
    std::fill_n(slots_.begin(), slots, nullptr);
    for (const Hypothesis& hypothesis : beam_) slot_for(hypothesis.key) = &hypothesis;
  }

  // Carries the beam's prefixes over the frame. Only a prefix's parent can join it.
  void stay(const Paths& paths, Span<float> frame, double floor, bool is_last) {
    next_.clear();
    ranks_.clear();
    best_ = kNegligible;
    for (const Hypothesis& old : beam_) {
      if (is_last && !paths.can_end(old.place)) continue;
      Hypothesis& next = next_.emplace_back(old);
      next.in_blank = old.rank() * frame[frame.size() - 1];
      if (old.column != Alphabet::kNoColumn) {
        const Hypothesis* parent = slot_for(old.parent_key);
        if (parent != nullptr) next.in_label += parent->before(old.column) * old.step;
        next.in_label *= frame[old.column];
      }
      if (next.rank() <= floor) next_.pop_back();
    }
  }

  // Adds the new prefixes that could win a place in the beam.
  void extend(const Paths& paths, Span<float> frame, double floor, bool is_last) {
    double cutoff = std::max(floor, worst_to_keep());
    size_t counted = next_.size();
    const double best_step = letter_factor_ * *std::max_element(frame.begin(), frame.end() - 1);
    for (const Hypothesis& old : beam_) {
      if (next_.size() > (2 * counted) + kLeastWidth) {
        cutoff = std::max(floor, worst_to_keep());
        counted = next_.size();
      }
      if (old.rank() * best_step <= cutoff) continue;
      const double least = cutoff / old.rank();
      const Wanted is_wanted{*this, frame.begin(), least,
                             static_cast<float>(least / letter_factor_)};
      paths.for_each_step(old.place, is_wanted, [&](uint32_t character, int column, Place place) {
        const double step = step_of(place.cost - old.place.cost);
        const double in_label = old.before(column) * step * frame[column];
        if (in_label <= cutoff || (is_last && !paths.can_end(place))) return;
        const uint64_t key = key_after(old.key, character);
        if (slot_for(key) != nullptr) return;
        next_.push_back({0, in_label, step, key, old.key, character, old.trail, column, place});
      });
    }
  }

  // The lowest rank that fits in the beam so far, or 0 while it has room. Clear ink leaves few
  // prefixes within the beam's depth, so only doubtful ink pays for its whole width.
  double worst_to_keep() {
    // Those that earlier calls saw in this frame are there already, in some order.
    for (size_t i = ranks_.size(); i < next_.size(); ++i) {
      ranks_.push_back(next_[i].rank());
      best_ = std::max(best_, ranks_.back());
    }
    const double deepest = best_ * least_share_;
    const size_t within = count_above(deepest);
    const size_t least_width = std::min<size_t>(kLeastWidth, settings_.beam_width);
    if (least_width <= within && within < settings_.beam_width) return deepest;
    const size_t width = within < least_width ? least_width : settings_.beam_width;
    if (ranks_.size() < width) return 0;
    const auto last = ranks_.end() - static_cast<std::ptrdiff_t>(width);
    std::nth_element(ranks_.begin(), last, ranks_.end());
    return *last;
  }

  size_t count_above(double least) const {
    return std::count_if(ranks_.begin(), ranks_.end(), [&](double rank) { return rank > least; });
  }

  void prune() {
    const double worst = worst_to_keep();
    log_scale_ += std::log(best_);
    beam_.clear();
    const double scale = 1 / best_;
    // Ties with the worst get only the room that better prefixes leave.
    size_t room = settings_.beam_width - count_above(worst);
    for (const Hypothesis& hypothesis : next_) {
      if (hypothesis.rank() < worst || (hypothesis.rank() == worst && room == 0)) continue;
      room -= size_t{hypothesis.rank() == worst};
      keep(hypothesis, scale);
    }
  }

  void keep(const Hypothesis& chosen, double scale) {
    Hypothesis& hypothesis = beam_.emplace_back(chosen);
    hypothesis.in_blank *= scale;
    hypothesis.in_label *= scale;
    if (hypothesis.column != Alphabet::kNoColumn && hypothesis.character != kInTrail) {
      trails_.push_back({hypothesis.trail, hypothesis.character});
      hypothesis.trail = static_cast<uint32_t>(trails_.size() - 1);
      hypothesis.character = kInTrail;
    }
  }

  SearchSettings settings_;
  double letter_factor_;
  double least_share_;                  // of the best rank
  std::array<double, kSteps> steps_{};  // by the step's cost
  std::vector<Hypothesis> beam_, next_;
  std::vector<double> ranks_;
  std::vector<const Hypothesis*> slots_;  // beam_ by key, with open addressing
  size_t slot_mask_ = 0;
  std::vector<Trail> trails_;
  double best_ = 0;  // of ranks_
  double log_scale_ = 0;
};

}  // namespace glissando
