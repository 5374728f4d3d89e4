// CTC prefix beam search through a lexicon's trie.
#pragma once

#include <array>
#include <vector>

#include "base/span.h"
#include "base/status.h"
#include "lexicon/lexicon.h"

namespace glissando {

// score = log p(letters | ink) + word_weight * log p(word) + letter_bonus * letters
struct SearchSettings {
  float word_weight;
  float letter_bonus;
  uint32_t beam_width;

  Status check() const;
};

struct Candidate {
  const Word* word;
  double score;
};

// All memory is claimed by the constructor.
class BeamSearch {
 public:
  static constexpr int kUnreachable = -1;

  // `columns` gives each of the lexicon's labels its column of the scores, or kUnreachable.
  // Labels may share one. The lexicon must outlive the search.
  BeamSearch(const Lexicon& lexicon, Span<int> columns, const SearchSettings& settings,
             bool allow_offensive);

  // `scores` holds probabilities, the blank's last in each row. Returns up to `top` candidates,
  // best first and no more than the beam's width, valid until the next call.
  Span<Candidate> run(Matrix scores, size_t top);

 private:
  // A prefix. Its probabilities are plain rather than logs, which spares the loop every exp and
  // log; they include the letter bonus, and are rescaled at each frame.
  struct Hypothesis {
    double in_blank;  // of the alignments that end in a blank
    double in_label;  // of those that end in the prefix's last label
    double rank;      // their sum, times the look-ahead
    uint32_t node, parent;
    int column;

    // A repeated key needs a blank in between.
    double before(int next) const { return next == column ? in_blank : in_blank + in_label; }
  };

  void index_beam();
  size_t slot_for(uint32_t node) const;
  void stay(Span<float> frame, bool is_last);
  void extend(Span<float> frame, bool is_last);
  void prune();
  Span<Candidate> finish(size_t top);
  double look_ahead(const Node& node) const { return word_factors_[node.look_ahead()]; }

  const Lexicon& lexicon_;
  SearchSettings settings_;
  bool allow_offensive_;
  double letter_factor_;
  std::array<double, 256> word_factors_{};  // by cost
  std::vector<int> columns_;
  std::vector<Hypothesis> beam_, next_;
  std::vector<const Hypothesis*> slots_;  // beam_ by node, with open addressing
  std::vector<Candidate> candidates_;
  double log_scale_ = 0;
};

}  // namespace glissando
