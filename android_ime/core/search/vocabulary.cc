#include "search/vocabulary.h"

#include <algorithm>
#include <cmath>

namespace glissando {
namespace {

// That the next word's language has nothing to do with that of the last few.
constexpr double kChanceOfSwitch = 0.1;
// Before any context, the first language is about twice as likely as another.
constexpr int kLaterLanguageCost = 7;
// A word as common as this is innocent, whatever it means in another language: French retard.
constexpr int kEverydayWordCost = 115;
// A user's word is about as likely as the 3,000th commonest, while they are few.
constexpr double kUserWordChance = 3e-5;
constexpr double kAllUserWordsChance = 0.01;

}  // namespace

void Vocabulary::add(const Lexicon& lexicon, bool has_statistics) {
  if (!languages_.emplace_back(lexicon, alphabet_, has_statistics).fits_alphabet()) {
    languages_.pop_back();
  }
}

void Vocabulary::follow(Before context, LastWord last_word) {
  if (context && context->size() > kLongestContext) {
    context = context->slice(context->size() - kLongestContext, context->size());
  }
  for (WordPaths& language : languages_) {
    const int prior = &language == languages_.data() ? 0 : kLaterLanguageCost;
    language.set_language_cost(prior + language.follow(context, last_word));
  }
  const auto is_likelier = [](const WordPaths& a, const WordPaths& b) {
    return a.language_cost() < b.language_cost();
  };
  likeliest_ =
      std::min_element(languages_.begin(), languages_.end(), is_likelier) - languages_.begin();

  const auto chance = [](const WordPaths& language) {
    return std::exp(-kNatsPerCost * language.language_cost());
  };
  double total = 0;
  for (const WordPaths& language : languages_) total += chance(language);
  const double by_switch = kChanceOfSwitch / static_cast<double>(languages_.size());
  for (WordPaths& language : languages_) {
    language.set_language_cost(
        cost_of_chance(by_switch + ((1 - kChanceOfSwitch) * chance(language) / total)));
  }
}

int Vocabulary::cost_of(TextView word) {
  int lowest = likeliest_language().backoff() + kForeignWordCost;
  for (WordPaths& language : languages_) {
    const Token token = language.look_up(word);
    if (token.word != nullptr) lowest = std::min(lowest, language.cost(token.symbol, *token.word));
  }
  return lowest;
}

int Vocabulary::user_word_cost() const {
  const double share =
      kAllUserWordsChance / static_cast<double>(std::max<size_t>(user_words_.all().size(), 1));
  return likeliest_language().backoff() + cost_of_chance(std::min(kUserWordChance, share));
}

// A blocked US leaves us alone. A blocked Ducking only began a sentence, since it is no form.
bool Vocabulary::is_blocked(TextView text) {
  const UserWord* own = user_words_.find(text);
  if (own == nullptr || own->standing != Standing::kBlocked) return false;
  const auto is_lower = [](uint32_t character) { return lower(character) == character; };
  return std::equal(text.begin(), text.end(), own->text.begin()) ||
         std::all_of(own->text.begin(), own->text.end(), is_lower) ||
         std::none_of(languages_.begin(), languages_.end(),
                      [&](WordPaths& language) { return language.look_up(own->text).is_exact; });
}

// One language's slur may be among another's rare names, and unmarked there.
bool Vocabulary::is_offensive(TextView text, const Word& word) {
  if (word.is_offensive() || languages_.size() == 1 || word.cost() <= kEverydayWordCost) {
    return word.is_offensive();
  }
  return std::any_of(languages_.begin(), languages_.end(), [&](WordPaths& language) {
    const Word* same = language.look_up(text).word;
    return same != nullptr && same->is_offensive();
  });
}

bool Vocabulary::allows(TextView text, const Word* word) {
  if (is_blocked(text)) return false;
  if (allows_offensive_ || word == nullptr || !is_offensive(text, *word)) return true;
  const UserWord* own = user_words_.find(text);
  return own != nullptr && own->standing != Standing::kBlocked;
}

size_t Vocabulary::count_withheld(TextView text) {
  split_words(text, pieces_);
  return std::count_if(pieces_.begin(), pieces_.end(), [&](TextView piece) {
    return !piece.empty() &&
           std::any_of(languages_.begin(), languages_.end(), [&](WordPaths& language) {
             return !allows(piece, language.look_up(piece).word);
           });
  });
}

bool Vocabulary::find_form(TextView letters, Text& text, const Word*& word) {
  word = nullptr;
  const Span<UserWord> own = user_words_.with_letters(letters);
  if (!own.empty()) text = own[0].text;
  for (WordPaths& language : languages_) {
    const Token token = language.look_up(letters);
    if (token.word == nullptr || (!token.is_exact && (word != nullptr || !own.empty()))) continue;
    word = token.word;
    language.lexicon().spell(*word, text);
    if (token.is_exact) break;
  }
  return word != nullptr || !own.empty();
}

bool Vocabulary::is_new(TextView letters) const {
  return user_words_.with_letters(letters).empty() &&
         std::none_of(languages_.begin(), languages_.end(), [&](const WordPaths& language) {
           return language.lexicon().has_but_for_accents(letters) ||
                  language.lexicon().is_misspelling(letters);
         });
}

bool Vocabulary::could_learn(TextView word) const {
  Text letters;
  take_letters(word, letters);
  const auto has_key = [&](uint32_t letter) {
    return alphabet_.column_for(letter) != Alphabet::kNoColumn;
  };
  return !empty() && letters.size() > 1 && letters.size() <= UserWords::kMaxLength &&
         std::all_of(letters.begin(), letters.end(), has_key) && is_new(letters);
}

}  // namespace glissando
