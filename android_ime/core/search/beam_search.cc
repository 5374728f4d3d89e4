#include "search/beam_search.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

constexpr uint32_t kMaxBeamWidth = 10'000;
constexpr double kNegligible = 1e-200;  // beside the best hypothesis; far above denormal numbers

}  // namespace

Status SearchSettings::check() const {
  if (0 <= word_weight && word_weight <= 5 && std::abs(letter_bonus) <= 10 && 1 <= beam_width &&
      beam_width <= kMaxBeamWidth) {
    return {};
  }
  return {"the search settings are out of range"};
}

BeamSearch::BeamSearch(const Lexicon& lexicon, Span<int> columns, const SearchSettings& settings,
                       bool allow_offensive)
    : lexicon_(lexicon),
      settings_(settings),
      allow_offensive_(allow_offensive),
      letter_factor_(std::exp(static_cast<double>(settings.letter_bonus))),
      columns_(columns.begin(), columns.end()) {
  for (size_t cost = 0; cost < word_factors_.size(); ++cost) {
    word_factors_[cost] =
        std::exp(-kNatsPerCost * static_cast<double>(cost) * settings.word_weight);
  }
  const size_t width = settings.beam_width;
  beam_.reserve(width);
  next_.reserve(width * (columns.size() + 1));
  candidates_.reserve(width + 1);
  size_t slots = 1;
  while (slots < 8 * width) slots *= 2;
  slots_.resize(slots);
}

Span<Candidate> BeamSearch::run(Matrix scores, size_t top) {
  beam_.assign(1, {1, 0, 1, Lexicon::kRoot, Lexicon::kNoNode, kUnreachable});
  log_scale_ = 0;
  for (size_t i = 0; i < scores.rows && !beam_.empty(); ++i) {
    const Span<float> frame{scores.row(i), scores.columns};
    const bool is_last = i + 1 == scores.rows;
    index_beam();
    stay(frame, is_last);
    extend(frame, is_last);
    prune();
  }
  return finish(std::min<size_t>(top, settings_.beam_width));
}

// The slot that holds a node's hypothesis, or the free one where it would go.
size_t BeamSearch::slot_for(uint32_t node) const {
  const size_t mask = slots_.size() - 1;
  size_t slot = ((node * 0x9E3779B1U) >> 15) & mask;
  while (slots_[slot] != nullptr && slots_[slot]->node != node) slot = (slot + 1) & mask;
  return slot;
}

void BeamSearch::index_beam() {
  std::fill(slots_.begin(), slots_.end(), nullptr);
  for (const Hypothesis& hypothesis : beam_) slots_[slot_for(hypothesis.node)] = &hypothesis;
}

// Carries the beam's prefixes over the frame. In a trie, only a prefix's parent can join it.
void BeamSearch::stay(Span<float> frame, bool is_last) {
  next_.clear();
  for (const Hypothesis& old : beam_) {
    const Node& node = lexicon_.node(old.node);
    if (is_last && !node.ends_word()) continue;
    Hypothesis next = old;
    next.in_blank = (old.in_blank + old.in_label) * frame[frame.size() - 1];
    if (old.node != Lexicon::kRoot) {
      const Hypothesis* parent = slots_[slot_for(old.parent)];
      if (parent != nullptr) next.in_label += parent->before(old.column) * letter_factor_;
      next.in_label *= frame[old.column];
    }
    next.rank = (next.in_blank + next.in_label) * look_ahead(node);
    if (next.rank > kNegligible) next_.push_back(next);
  }
}

// Adds the new prefixes that could win a place in the beam.
void BeamSearch::extend(Span<float> frame, bool is_last) {
  const auto by_rank = [](const Hypothesis& a, const Hypothesis& b) { return a.rank < b.rank; };
  const double cutoff = next_.size() < settings_.beam_width
                            ? kNegligible
                            : std::min_element(next_.begin(), next_.end(), by_rank)->rank;
  const double best_step = letter_factor_ * *std::max_element(frame.begin(), frame.end() - 1);
  for (const Hypothesis& old : beam_) {
    if (old.rank * best_step <= cutoff) continue;
    const uint32_t last = lexicon_.first_child(old.node + 1);
    for (uint32_t child = lexicon_.first_child(old.node); child < last; ++child) {
      const Node& node = lexicon_.node(child);
      const int column = columns_[node.label];
      if (column == kUnreachable) continue;
      const double in_label = old.before(column) * letter_factor_ * frame[column];
      const double rank = in_label * look_ahead(node);
      if (rank > cutoff && (!is_last || node.ends_word()) && slots_[slot_for(child)] == nullptr) {
        next_.push_back({0, in_label, rank, child, old.node, column});
      }
    }
  }
}

void BeamSearch::prune() {
  if (next_.size() > settings_.beam_width) {
    std::nth_element(next_.begin(), next_.begin() + settings_.beam_width, next_.end(),
                     [](const Hypothesis& a, const Hypothesis& b) { return a.rank > b.rank; });
    next_.resize(settings_.beam_width);
  }
  double best = kNegligible;
  for (const Hypothesis& hypothesis : next_) best = std::max(best, hypothesis.rank);
  log_scale_ += std::log(best);
  const double scale = 1 / best;
  beam_.assign(next_.begin(), next_.end());
  for (Hypothesis& hypothesis : beam_) {
    hypothesis.in_blank *= scale;
    hypothesis.in_label *= scale;
    hypothesis.rank *= scale;
  }
}

Span<Candidate> BeamSearch::finish(size_t top) {
  const auto is_better = [](const Candidate& a, const Candidate& b) {
    return a.score != b.score ? a.score > b.score : a.word < b.word;
  };
  std::sort(beam_.begin(), beam_.end(),
            [](const Hypothesis& a, const Hypothesis& b) { return a.rank > b.rank; });
  candidates_.clear();
  for (const Hypothesis& hypothesis : beam_) {
    // A rank bounds the scores of its words.
    if (top == 0 || (candidates_.size() == top && hypothesis.rank < candidates_.back().score))
      break;
    for (const Word& word : lexicon_.words_at(hypothesis.node)) {
      if (word.is_offensive() && !allow_offensive_) continue;
      const Candidate candidate{
          &word, (hypothesis.in_blank + hypothesis.in_label) * word_factors_[word.cost()]};
      candidates_.insert(
          std::upper_bound(candidates_.begin(), candidates_.end(), candidate, is_better),
          candidate);
      if (candidates_.size() > top) candidates_.pop_back();
    }
  }
  for (Candidate& candidate : candidates_) candidate.score = std::log(candidate.score) + log_scale_;
  return candidates_;
}

}  // namespace glissando
