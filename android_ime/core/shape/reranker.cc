#include "shape/reranker.h"

#include <algorithm>
#include <cmath>

#include "base/floats.h"
#include "lexicon/lexicon.h"

namespace glissando {
namespace {

constexpr double kHopeless = 14;  // behind the best score
constexpr float kMaxWeight = 1e3;

}  // namespace

Status RerankerWeights::check() const {
  return has_floats_within(*this, kMaxWeight)
             ? Status{}
             : Status{"the reranker's weights hold a NaN or a huge value"};
}

Span<Candidate> Reranker::hopeful(Span<Candidate> candidates) {
  size_t count = std::min(candidates.size(), kCandidates);
  while (count > 0 && candidates[count - 1].score < candidates[0].score - kHopeless) --count;
  return candidates.slice(0, count);
}

void Reranker::follow(Span<Frame> frames, Span<Vector> pauses, const Manner& manner,
                      bool has_context) {
  rules_.follow(frames, pauses);
  finder_.follow(frames);
  manner_ = manner;
  has_context_ = has_context;
  has_times_ = frames[0].has_times;
}

Span<KeyInput> Reranker::keys_of(const Candidate& candidate) {
  keys_.clear();
  for (Clues clues : finder_.find(candidate.text)) {
    const Vector far{clues.far.x * manner_.sloppiness.x, clues.far.y * manner_.sloppiness.y};
    // Where a key lies would tell which it is. How far the miss points outwards does not.
    clues.centre = {clues.centre.x * clues.miss.x / 4, clues.centre.y * clues.miss.y};
    keys_.push_back({clues, manner_, far, has_times_});
  }
  return keys_;
}

WordInput Reranker::word_of(const Candidate& candidate) const {
  const auto nats = [](int cost) { return static_cast<float>(kNatsPerCost * cost); };
  const auto letters = std::count_if(candidate.text.begin(), candidate.text.end(), is_letter);
  // A form that the context expects is not rare there: United States.
  const int rarity = std::max(std::min(candidate.plain_cost, candidate.cost) - kWellKnownCost, 0);
  WordInput input{};
  (has_context_ ? input.with_context : input.without) = {nats(candidate.cost), nats(rarity),
                                                         static_cast<float>(letters),
                                                         static_cast<float>(!candidate.fits)};
  input.cost_by_sloppiness = nats(candidate.cost) * (manner_.sloppiness.x + manner_.sloppiness.y);
  return input;
}

float Reranker::gain_of(const Candidate& candidate) {
  RerankerWeights::Units sums{};
  for (const KeyInput& key : keys_of(candidate)) {
    const auto inputs = floats_of(key);
    RerankerWeights::Units units = weights_.bias;
    for (size_t i = 0; i < kKeyInputs; ++i) {
      for (size_t u = 0; u < kRerankerUnits; ++u) units[u] += inputs[i] * weights_.hidden[i][u];
    }
    for (size_t u = 0; u < kRerankerUnits; ++u) sums[u] += std::max(units[u], 0.0F);
  }
  const auto word = floats_of(word_of(candidate));
  float gain = 0;
  for (size_t u = 0; u < kRerankerUnits; ++u) gain += sums[u] * weights_.output[u];
  for (size_t i = 0; i < kWordInputs; ++i) gain += word[i] * weights_.word[i];
  return gain;
}

Span<Candidate> Reranker::rerank(Span<Candidate> candidates, size_t top) {
  if (candidates.empty()) return candidates;
  const double first = candidates[0].score;
  const size_t best_few = std::min(candidates.size(), kCandidates);
  const Span<Candidate> others = candidates.slice(best_few, candidates.size());
  by_rules_.reset(best_few);
  double least_by_rules = 0;
  for (const Candidate& candidate : candidates.slice(0, best_few)) {
    const double gain = rules_.gain_of(candidate.text);
    least_by_rules = std::min(least_by_rules, gain);
    by_rules_.offer(candidate, gain);
  }
  candidates = by_rules_.candidates();

  const size_t looks = hopeful(candidates).size();
  std::array<double, kCandidates> gains{};
  double best = -HUGE_VAL;
  for (size_t i = 0; i < looks; ++i) {
    gains[i] = gain_of(candidates[i]);
    best = std::max(best, candidates[i].score + gains[i]);
  }
  // Those that get no second look gain the least, so they stay behind, however many are wanted.
  const double least = *std::min_element(gains.data(), gains.data() + looks);
  ranking_.reset(std::min(top, best_few + others.size()));
  for (size_t i = 0; i < candidates.size(); ++i) {
    ranking_.offer(candidates[i], (i < looks ? gains[i] : least) + first - best);
  }
  for (const Candidate& other : others) {
    const double by_rules = least_by_rules + std::min(rules_.gain_of(other.text), 0.0);
    ranking_.offer(other, by_rules + least + first - best);
  }
  return ranking_.candidates();
}

}  // namespace glissando
