// The cost of any text, character by character, by a lexicon's n-grams of characters or of words.
#pragma once

#include <array>
#include <optional>

#include "lexicon/lexicon.h"

namespace glissando {

enum class Statistics : uint8_t { kNone, kCharacters, kWords };

// That a word is outside the lexicon, before the cost of its spelling. Tuned on dev swipes: any
// lower, and the escape takes the place of too many known words.
constexpr int kUnknownWordCost = 80;

class TextStatistics {
 public:
  struct State {
    std::array<uint32_t, 4> recent;  // symbols, newest first
    Branch word;                     // the letters since the last word ended
    int paid;                        // for them so far
  };

  // `flat_cost` is that of a character of which the lexicon knows nothing.
  TextStatistics(const Lexicon& lexicon, Statistics kind, int flat_cost)
      : lexicon_(&lexicon), kind_(kind), flat_cost_(flat_cost) {}

  State start() const;
  // These give the cost of one more character, and of ending there.
  int add(State& state, uint32_t character) const;
  int finish(State state) const { return end_word(state); }

 private:
  const NGrams::Context& context_of(const NGrams& ngrams, const State& state) const;
  int add_to_spelling(State& state, uint32_t letter) const;
  int add_to_word(State& state, uint32_t letter) const;
  int end_word(State& state) const;
  int end_spelling(State& state) const;
  uint32_t label_count() const { return static_cast<uint32_t>(lexicon_->labels().size()); }

  const Lexicon* lexicon_;
  Statistics kind_;
  int flat_cost_;
  // A search tries many characters after one state.
  mutable std::optional<std::array<uint32_t, 4>> last_recent_;
  mutable NGrams::Context last_context_;
};

}  // namespace glissando
