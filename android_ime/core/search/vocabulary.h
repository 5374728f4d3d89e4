// The active lexicons and the user's own words: which words may be offered, and how likely each is.
#pragma once

#include <vector>

#include "lexicon/user_words.h"
#include "search/user_paths.h"
#include "search/word_paths.h"

namespace glissando {

constexpr size_t kLongestContext = 200;  // characters; more than any n-gram's history

class Vocabulary {
 public:
  // Both must outlive it, as must the lexicons.
  Vocabulary(const Alphabet& alphabet, UserWords& user_words, bool allows_offensive)
      : alphabet_(alphabet), user_words_(user_words), allows_offensive_(allows_offensive) {}

  // Leaves out a lexicon of another alphabet.
  void add(const Lexicon& lexicon, bool has_statistics);
  const Alphabet& alphabet() const { return alphabet_; }
  bool empty() const { return languages_.empty(); }

  // Takes the text before the word. What follows depends on it.
  void follow(Before context, LastWord last_word = LastWord::kAsTyped);
  const WordPaths& likeliest_language() const { return languages_[likeliest_]; }
  int cost_of(TextView word);

  UserPaths user_paths() const { return {user_words_, alphabet_, user_word_cost()}; }

  // Calls visit(paths) for each language, the likeliest first.
  template <typename Visit>
  void for_each_language(Visit visit) const {
    visit(likeliest_language());
    for (const WordPaths& language : languages_) {
      if (&language != &likeliest_language()) visit(language);
    }
  }

  // And then for the user's words.
  template <typename Visit>
  void for_each_source(Visit visit) const {
    for_each_language(visit);
    if (!user_words_.all().empty()) visit(user_paths());
  }

  // `word` is the lexicon's entry for the text, if it comes from one.
  bool allows(TextView text, const Word* word);
  // How many words of a text it does not allow.
  size_t count_withheld(TextView text);
  // Whether a known word has these lower-case letters. If so, `text` becomes the form that is most
  // like them, and `word` its entry in a lexicon or null.
  bool find_form(TextView letters, Text& text, const Word*& word);
  // Whether these lower-case letters are neither a word, with or without its accents, nor a known
  // misspelling.
  bool is_new(TextView letters) const;
  // Whether the keys can spell it, and it is new.
  bool could_learn(TextView word) const;
  // Counts one use of a word, and tells whether the user's words have changed.
  bool learn(TextView word) { return could_learn(word) && user_words_.notice(word); }

 private:
  int user_word_cost() const;
  bool is_blocked(TextView text);
  bool is_offensive(TextView text, const Word& word);

  const Alphabet& alphabet_;
  UserWords& user_words_;
  bool allows_offensive_;
  std::vector<WordPaths> languages_;
  std::vector<TextView> pieces_;
  size_t likeliest_ = 0;
};

}  // namespace glissando
