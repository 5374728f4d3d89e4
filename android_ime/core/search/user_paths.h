// The user's own words, as paths for the search.
#pragma once

#include <algorithm>

#include "base/alphabet.h"
#include "lexicon/lexicon.h"
#include "lexicon/user_words.h"

namespace glissando {

class UserPaths {
 public:
  // The words that begin with a prefix of this length.
  struct Place {
    int cost;
    uint32_t length;
    Span<UserWord> words;
  };

  // Every word has the same cost.
  UserPaths(const UserWords& words, const Alphabet& alphabet, int cost)
      : words_(words), alphabet_(alphabet), cost_(cost) {}

  Place start() const { return {cost_, 0, words_.all()}; }
  static bool can_end(const Place& place) { return count_ending(place) > 0; }

  // Its words are none if no word goes on with this letter.
  static Place after(const Place& from, uint32_t letter) {
    const auto up_to = [&](uint32_t limit) -> size_t {
      const auto is_before = [&](const UserWord& word) {
        return word.letters.size() <= from.length || word.letters[from.length] < limit;
      };
      return std::partition_point(from.words.begin(), from.words.end(), is_before) -
             from.words.begin();
    };
    return {from.cost, from.length + 1, from.words.slice(up_to(letter), up_to(letter + 1))};
  }

  template <typename IsWanted, typename Take>
  void for_each_step(const Place& from, IsWanted is_wanted, Take take) const {
    for (size_t first = count_ending(from); first < from.words.size();) {
      const uint32_t letter = from.words[first].letters[from.length];
      const auto has_it = [&](const UserWord& word) { return word.letters[from.length] == letter; };
      const size_t last =
          std::partition_point(&from.words[first], from.words.end(), has_it) - from.words.begin();
      const int column = alphabet_.column_for(letter);
      if (column != Alphabet::kNoColumn && is_wanted(column)) {
        take(letter, column, Place{cost_, from.length + 1, from.words.slice(first, last)});
      }
      first = last;
    }
  }

  // As WordPaths has it.
  template <typename Visit>
  void for_each_word(const Place& place, Visit visit) const {
    for (const UserWord& word : place.words.slice(0, count_ending(place))) {
      visit(cost_, [&](Text& text) -> const Word* {
        text = word.text;
        return nullptr;
      });
    }
  }

 private:
  static size_t count_ending(const Place& place) {
    const auto goes_on = [&](const UserWord& word) { return word.letters.size() > place.length; };
    return std::find_if(place.words.begin(), place.words.end(), goes_on) - place.words.begin();
  }

  const UserWords& words_;
  const Alphabet& alphabet_;
  int cost_;
};

}  // namespace glissando
