// The words of one lexicon after some text, as paths for the search.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "base/alphabet.h"
#include "lexicon/lexicon.h"
#include "lexicon/tokens.h"
#include "search/expected_words.h"

namespace glissando {

constexpr int kForeignWordCost = 200;  // of a word that a lexicon lacks: a little over its rarest

class WordPaths {
 public:
  struct Place {
    int cost;  // of the likeliest word at or below the node, in this context
    uint32_t node;
    uint32_t twig;  // the same prefix among the expected words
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

  Place start() const { return place_at(Lexicon::kRoot, expected_.root(context_)); }
  bool can_end(const Place& place) const { return lexicon_->node(place.node).ends_word(); }

  // Few children are wanted, and which cannot be foreseen. So they are sifted without a branch:
  // first by their keys alone, and then with their costs.
  template <typename IsWanted, typename Take>
  void for_each_step(const Place& from, IsWanted is_wanted, Take take) const {
    const uint32_t first = lexicon_->first_child(from.node);
    const uint32_t count = lexicon_->first_child(from.node + 1) - first;
    const Node* const children = &lexicon_->node(first);
    const int* const columns = columns_.data();
    std::array<uint32_t, UINT8_MAX + 1> sifted;  // NOLINT: written before it is read
    size_t likely = 0;
    for (uint32_t i = 0; i < count; ++i) {
      const int column = columns[children[i].label];
      sifted[likely] = i;
      likely += size_t{column != Alphabet::kNoColumn} & size_t{is_wanted(std::max(column, 0))};
    }
    if (likely == 0) return;

    const uint32_t first_twig = expected_.first_child(from.twig);
    const auto place_of = [&](uint32_t i) { return place_at(first + i, first_twig + i); };
    size_t wanted = 0;
    for (const uint32_t i : Span(sifted.data(), likely)) {
      sifted[wanted] = i;
      wanted += size_t{is_wanted(columns[children[i].label], place_of(i).cost - from.cost)};
    }
    for (const uint32_t i : Span(sifted.data(), wanted)) {
      const uint8_t label = children[i].label;
      take(lexicon_->labels()[label].lower, columns[label], place_of(i));
    }
  }

  // Calls visit(cost, write) for each word that ends here. write(text) spells it into `text`, and
  // gives its entry in the lexicon.
  template <typename Visit>
  void for_each_word(const Place& place, Visit visit) const {
    const Span<Word> forms = lexicon_->words_at(place.node);
    for (size_t i = 0; i < forms.size(); ++i) {
      visit(cost(expected_.symbol(place.twig, forms, i), forms[i]), [&](Text& text) {
        lexicon_->spell(forms[i], text);
        return &forms[i];
      });
    }
  }

 private:
  Place place_at(uint32_t node, uint32_t twig) const {
    const int unexpected = backoff_ + (has_statistics_ ? lexicon_->node(node).look_ahead() : 0);
    return {language_cost_ + std::min(unexpected, expected_.lowest_cost(twig)), node, twig};
  }

  const Lexicon* lexicon_;
  std::vector<int> columns_;  // by label
  bool has_statistics_;
  Tokenizer tokenizer_;
  NGrams::Context context_;
  std::optional<uint32_t> previous_;
  mutable ExpectedWords expected_;  // it unfolds as it is walked
  int backoff_ = 0;
  int language_cost_ = 0;
};

}  // namespace glissando
