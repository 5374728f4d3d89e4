// From a table of character probabilities to candidates, under a constraint and statistics.
#pragma once

#include <tuple>
#include <vector>

#include "search/beam_search.h"
#include "search/prose_paths.h"
#include "search/ranking.h"
#include "search/slip_paths.h"
#include "search/text_paths.h"
#include "search/vocabulary.h"

namespace glissando {

enum class Constraint : uint8_t { kNone, kWords, kGrammar };

// What may be written, and how likely it is. All that it points to must outlive the search.
struct Language {
  std::vector<const Lexicon*> lexicons;  // at least one
  UserWords* user_words = nullptr;
  Constraint constraint = Constraint::kWords;
  const Automaton* grammar = nullptr;  // for kGrammar
  Statistics statistics = Statistics::kWords;
  bool escapes = true;  // also offers a reading from outside the words or the grammar
  bool allows_offensive = false;
  // A field under a grammar may be written bit by bit. The context is then what it holds so far.
  bool comes_in_parts = false;
};

// Of a character of which nothing is known.
inline int flat_cost(const Alphabet& alphabet) {
  return cost_of_chance(1 / static_cast<double>(std::max<size_t>(alphabet.characters.size(), 1)));
}

// What was heard of one word.
struct Typing {
  // Tables of probabilities, with a column for each of the alphabet's characters, then one for the
  // blank. There are several where the order of the letters is uncertain.
  Span<Matrix> orders;
  TextView tapped;           // the keys' own letters, if it is all taps
  bool is_accurate = false;  // in those taps

  // Whether letters may be missing, added, wrong or swapped. Allowing for that in other ink loses
  // more words than it gains.
  bool may_slip() const { return tapped.size() > 1 || orders.size() > 1; }
};

// For one thread at a time. Candidates come best first, and are valid until the next call.
class Search {
 public:
  // The settings must pass their check.
  Search(Alphabet alphabet, const Language& language, const SearchSettings& settings);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;
  ~Search() = default;

  // Fails if the language's parts do not suit each other or the alphabet. Then call nothing else.
  Status check() const;

  const Alphabet& alphabet() const { return alphabet_; }

  // Whether it reads words, by how likely they are.
  bool weighs_words() const {
    return language_.constraint == Constraint::kWords && language_.statistics == Statistics::kWords;
  }

  Span<Candidate> read(const Typing& typing, Before context, size_t top);
  // Likewise, but where `read` finds one word, this finds any text: words, numbers and punctuation.
  Span<Candidate> read_writing(Matrix scores, Before context, size_t top);
  // The likeliest words that go on from `prefix`, which may be empty, by the log of their chances.
  Span<Candidate> suggest(Before context, TextView prefix, size_t top);
  // Ranks what was read after `context` again, now that the word after it is known.
  Span<Candidate> revise(Before context, Span<Candidate> candidates, TextView following);
  // Whether it is neither a known word nor a known misspelling.
  bool could_learn(TextView word) const { return vocabulary_.could_learn(word); }
  // Counts one use of a word, and tells whether the user's words have changed.
  bool learn(TextView word) { return vocabulary_.learn(word); }

 private:
  static constexpr double kMargin = 10;  // how far, in score, a later source of words may trail

  template <typename Paths>
  void read_words(const Paths& paths, Matrix scores, double margin);
  void read_unknown_word(Matrix scores);
  void offer_as_tapped(const Typing& typing);
  void keep_known_word(const Typing& typing, const Word* word);
  void offer_unknown_word(const Typing& typing);
  void read_prose(Matrix scores, Before context);
  void read_field(Matrix scores, Before context);
  void read_misfit(Matrix scores, bool even_if_worse);

  template <typename Paths, typename Score>
  void offer_words(const Paths& paths, const typename Paths::Place& place, TextView prefix,
                   Score score_of);

  Alphabet alphabet_;
  Language language_;
  SearchSettings settings_;
  UserWords no_user_words_;
  Vocabulary vocabulary_;
  Spellable field_;     // for any constraint but the words
  Spellable anything_;  // for the escape
  std::tuple<BeamSearch<WordPaths>, BeamSearch<UserPaths>, BeamSearch<SlipPaths<WordPaths>>,
             BeamSearch<SlipPaths<UserPaths>>>
      word_beams_;
  BeamSearch<TextPaths> field_beam_, escape_beam_;
  BeamSearch<ProsePaths> prose_beam_;
  Leaders leaders_;
  Ranking ranking_;
  double best_withheld_ = 0;  // the score of the best offensive or blocked word
  Text text_, form_;
};

}  // namespace glissando
