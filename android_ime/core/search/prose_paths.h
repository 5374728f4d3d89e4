// Running text, as paths for the search: words in any case, names, numbers and punctuation.
//
// A prefix has one place, so each word is followed three ways at once: through the lexicon, through
// the user's words, and letter by letter. The cheapest counts.
#pragma once

#include "search/style.h"
#include "search/text_statistics.h"
#include "search/vocabulary.h"

namespace glissando {

class ProsePaths {
 public:
  // What the text before a word tells about it.
  struct Setting {
    NGrams::Context context;
    uint32_t previous;  // the last word's symbol
    int backoff;
    int capital_cost;  // of a first capital that the lexicon does not have
    bool follows_capitals;
  };

  // The word that is being written. Costs are its own.
  struct Draft {
    Branch branch;
    UserPaths::Place own;
    TextStatistics::State spelling;
    int spelling_cost;
    bool spelling_fits;  // as a number's does, or that of a known word with 's
    Style style;
  };

  struct Place {
    int cost;
    int paid;       // for all before the draft
    uint32_t last;  // character
    bool fits;      // all before the draft is known
    bool has_draft;
    Setting setting;
    Draft draft;
  };

  // The vocabulary has followed the context, and `language` is one of its own. `flat_cost` is that
  // of a letter of which the lexicon knows nothing. `buffer` is for any use.
  ProsePaths(Vocabulary& vocabulary, const WordPaths& language, int flat_cost, bool escapes,
             Text& buffer);

  Place start() const;
  bool can_end(const Place& place) const {
    return place.last != ' ' && (escapes_ || end_word(place).cost < kNever);
  }
  // The place after the draft, whose cost is then exact.
  Place end_word(const Place& place) const;

  template <typename IsWanted, typename Take>
  void for_each_step(const Place& from, IsWanted is_wanted, Take take) const {
    std::optional<Place> ended;
    const TextView characters = vocabulary_.alphabet().characters;
    for (int column = 0; column < static_cast<int>(characters.size()); ++column) {
      if (!is_wanted(column)) continue;
      const uint32_t character = characters[column];
      if (character == ' ' && from.last == ' ') continue;
      const auto offer = [&](const Place& next) {
        if (next.cost < kNever) take(character, column, next);
      };
      if (is_letter(character)) {
        offer(add_letter(from, character));
      } else {
        if (!ended) ended = end_word(from);
        offer(add_mark(from, *ended, character));
      }
    }
  }

 private:
  static constexpr int kNever = 100'000'000;

  struct Reading {
    int cost;
    uint32_t symbol;
    bool fits;
  };

  Place add_letter(Place place, uint32_t letter) const;
  Place add_mark(const Place& from, Place ended, uint32_t mark) const;
  void spell(Place& place, uint32_t letter) const;
  int least_cost(const Place& place) const;
  Reading best_reading(const Place& place) const;
  Setting setting_after(uint32_t symbol, uint32_t previous) const;

  Vocabulary& vocabulary_;
  const WordPaths& language_;
  const Lexicon& lexicon_;
  UserPaths own_;
  TextStatistics spelling_;
  bool escapes_;
  Text& form_;
};

}  // namespace glissando
