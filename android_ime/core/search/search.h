// From a table of character probabilities to candidates, under a constraint and statistics.
#pragma once

#include <vector>

#include "search/beam_search.h"
#include "search/ranking.h"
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

  // `scores` has a column for each of the alphabet's characters, then one for the blank.
  Span<Candidate> read(Matrix scores, Before context, size_t top);
  // The likeliest words that go on from `prefix`, which may be empty, by the log of their chances.
  Span<Candidate> suggest(Before context, TextView prefix, size_t top);
  // Ranks what was read after `context` again, now that the word after it is known.
  Span<Candidate> revise(Before context, Span<Candidate> candidates, TextView following);
  // Whether it is neither a known word nor a known misspelling.
  bool could_learn(TextView word) const { return vocabulary_.could_learn(word); }
  // Counts one use of a word, and tells whether the user's words have changed.
  bool learn(TextView word) { return vocabulary_.learn(word); }

 private:
  BeamSearch<WordPaths>& beam_for(const WordPaths&) { return word_beam_; }
  BeamSearch<UserPaths>& beam_for(const UserPaths&) { return user_beam_; }

  void read_words(Matrix scores);
  void read_unknown_word(Matrix scores);
  void read_field(Matrix scores);
  void read_misfit(Matrix scores);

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
  BeamSearch<WordPaths> word_beam_;
  BeamSearch<UserPaths> user_beam_;
  BeamSearch<TextPaths> field_beam_, escape_beam_;
  Leaders leaders_;
  Ranking ranking_;
  double best_withheld_ = 0;  // the score of the best offensive or blocked word
  Text text_;
};

}  // namespace glissando
