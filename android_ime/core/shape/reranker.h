// A second look at a swipe's best candidates, now that each can be laid over the ink.
#pragma once

#include <array>
#include <vector>

#include "search/ranking.h"
#include "shape/clues.h"
#include "shape/habits.h"
#include "shape/rules.h"

namespace glissando {

// What the reranker sees at a key.
struct KeyInput {
  Clues clues;
  Manner manner;
  Vector far_for_them;  // the miss's farness times their sloppiness
  float has_times;
};

// And of a whole word: how likely it is, never which it is. In nats.
struct WordInput {
  struct Likelihood {
    float cost;
    float rarity;  // how much rarer it is than the words that people know well
    float letters;
    float is_unknown;
  };

  Likelihood with_context, without;  // one of them is all 0
  float cost_by_sloppiness;
};

constexpr size_t kKeyInputs = sizeof(KeyInput) / sizeof(float);
constexpr size_t kWordInputs = sizeof(WordInput) / sizeof(float);
constexpr size_t kRerankerUnits = 32;

// A word's score gains a weighted sum of its inputs, and for each key the output of one hidden
// layer. All zeros change nothing.
struct RerankerWeights {
  using Units = std::array<float, kRerankerUnits>;

  std::array<Units, kKeyInputs> hidden;
  Units bias, output;
  std::array<float, kWordInputs> word;

  Status check() const;
};

class Reranker {
 public:
  static constexpr size_t kCandidates = 12;

  // The layout must outlive it.
  Reranker(const Layout& layout, const RerankerWeights& weights)
      : rules_(layout), finder_(layout), weights_(weights) {}

  // Those of the search's candidates that are worth the second look.
  static Span<Candidate> hopeful(Span<Candidate> candidates);

  // Takes the ink, and what is known of who made it and where.
  void follow(Span<Frame> frames, Span<Vector> pauses, const Manner& manner, bool has_context);
  // The key inputs are valid until the next call.
  Span<KeyInput> keys_of(const Candidate& candidate);
  WordInput word_of(const Candidate& candidate) const;
  // The best `top` after the second look; valid until the next call. The best score stays what it
  // was, so that it still compares with those of other inks.
  Span<Candidate> rerank(Span<Candidate> candidates, size_t top);

 private:
  float gain_of(const Candidate& candidate);

  Rules rules_;
  ClueFinder finder_;
  RerankerWeights weights_;
  Manner manner_{};
  bool has_context_ = false;
  float has_times_ = 0;
  std::vector<KeyInput> keys_;
  Ranking by_rules_, ranking_;
};

}  // namespace glissando
