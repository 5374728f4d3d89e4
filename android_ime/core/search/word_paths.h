// The words of one lexicon after some text, as paths for the search.
#pragma once

#include <vector>

#include "base/alphabet.h"
#include "lexicon/lexicon.h"
#include "lexicon/tokens.h"

namespace glissando {

constexpr int kForeignWordCost = 200;  // of a word that a lexicon lacks: a little over its rarest

class WordPaths {
 public:
  struct Place {
    int cost;  // of the likeliest word at or below the branch, in this context
    Branch branch;
    uint32_t first, last;  // the expected words that are in the branch
  };

  // Without statistics, all words are equally likely. The lexicon must outlive the paths.
  WordPaths(const Lexicon& lexicon, const Alphabet& alphabet, bool has_statistics);

  const Lexicon& lexicon() const { return *lexicon_; }
  bool has_statistics() const { return has_statistics_; }
  // False when the lexicon is for another alphabet, going by a sample of its words.
  bool fits_alphabet() const;

  // Reads the text before the word, if it is known. Gives the cost of its last words by their
  // frequencies, which tells how well this language explains them.
  int follow(Before context, LastWord last_word);
  const NGrams::Context& context() const { return context_; }
  // The symbol that the text ended in.
  std::optional<uint32_t> previous() const { return previous_; }
  // Adds to the cost of every word.
  void set_language_cost(int cost) { language_cost_ = cost; }
  int language_cost() const { return language_cost_; }
  // What the language and the context add to the cost of a word that they do not expect.
  int backoff() const { return language_cost_ + backoff_; }
  int cost(uint32_t symbol, const Word& word) const;
  Token look_up(TextView word) { return tokenizer_.word(word, false); }

  Place start() const {
    return place_at(Lexicon::kTrunk, 0, static_cast<uint32_t>(expected_.size()));
  }
  bool can_end(const Place& place) const { return lexicon_->node(place.branch.node).ends_word(); }

  template <typename IsWanted, typename Take>
  void for_each_step(const Place& from, IsWanted is_wanted, Take take) const {
    const uint32_t last = lexicon_->first_child(from.branch.node + 1);
    for (uint32_t child = lexicon_->first_child(from.branch.node); child < last; ++child) {
      const uint8_t label = lexicon_->node(child).label;
      const int column = columns_[label];
      if (column == Alphabet::kNoColumn || !is_wanted(column)) continue;
      // Most branches hold no expected word, and finding their symbols would only touch more
      // memory.
      take(lexicon_->labels()[label].lower, column,
           from.first == from.last
               ? Place{unexpected_cost(child), {child, 0}, 0, 0}
               : place_at(lexicon_->branch(from.branch, child), from.first, from.last));
    }
  }

  // Calls visit(cost, write) for each word that ends here. write(text) spells it into `text`, and
  // gives its entry in the lexicon.
  template <typename Visit>
  void for_each_word(const Place& place, Visit visit) const {
    const Span<Word> forms = lexicon_->words_at(place.branch.node);
    for (size_t i = 0; i < forms.size(); ++i) {
      const uint32_t symbol = place.first == place.last ? lexicon_->unknown()
                                                        : lexicon_->symbol(place.branch, forms, i);
      visit(cost(symbol, forms[i]), [&](Text& text) {
        lexicon_->spell(forms[i], text);
        return &forms[i];
      });
    }
  }

 private:
  // The branch's expected words lie somewhere from `first` up to `last`.
  Place place_at(Branch branch, uint32_t first, uint32_t last) const;
  int unexpected_cost(uint32_t node) const {
    return backoff() + (has_statistics_ ? lexicon_->node(node).look_ahead() : 0);
  }

  const Lexicon* lexicon_;
  std::vector<int> columns_;  // by label
  bool has_statistics_;
  Tokenizer tokenizer_;
  NGrams::Context context_;
  std::optional<uint32_t> previous_;
  std::vector<Expected> expected_;
  int backoff_ = 0;
  int language_cost_ = 0;
};

}  // namespace glissando
