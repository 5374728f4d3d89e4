#include "search/prose_paths.h"

#include <algorithm>

namespace glissando {
namespace {

// Costs, in tenths of a nat. That of an unknown word was tuned on dev, and the others are
// estimates.

// Of a known word that is written otherwise than in the lexicon:
constexpr int kCapitalCost = 35;  // within a sentence
constexpr int kCapitalAnywhereCost = 20;
constexpr int kSmallStartCost = 15;  // of a sentence
constexpr int kAllCapitalsCost = 35;
constexpr int kMoreCapitalsCost = 5;  // after a word in capitals
constexpr int kNoCapitalCost = 30;
constexpr int kMixedCaseCost = 80;
constexpr int kOtherMarksCost = 50;

// Of a word that is spelt:
constexpr int kUnknownCost = 55;
constexpr int kUnknownLowerCost = 5;  // since most are names
constexpr int kUnknownUpperCost = 15;
constexpr int kCaseTurnCost = 50;
constexpr int kNumberCost = 30;
constexpr int kDigitCost = 23;
constexpr int kDigitTurnCost = 55;  // between a letter and a digit
constexpr int kApostropheCost = 45;

// Of what lies between words:
constexpr int kSpaceCost = 5;
constexpr int kStopCost = 30;
constexpr int kUsualMarkCost = 45;
constexpr int kRareMarkCost = 60;
constexpr int kNoSpaceCost = 25;  // between a stop and a letter

int cost_as(Style form, Style written, const ProsePaths::Setting& setting) {
  const int marks = written.has_marks_of(form) ? 0 : kOtherMarksCost;
  if (written.has_capitals_of(form)) {
    return marks + (written.is_lower() && setting.capital_cost == 0 ? kSmallStartCost : 0);
  }
  if (written.is_title()) return marks + (form.is_lower() ? setting.capital_cost : kNoCapitalCost);
  if (written.is_lower()) return marks + kNoCapitalCost;
  if (written.is_mixed()) return marks + kMixedCaseCost;
  return marks + (setting.follows_capitals ? kMoreCapitalsCost : kAllCapitalsCost);
}

int cost_of_mark(uint32_t mark, uint32_t last) {
  if (mark == ' ') return kSpaceCost;
  if (last == ' ') return is_one_of(mark, U".,-(\"'$#&") ? kUsualMarkCost : kRareMarkCost;
  if (is_one_of(mark, U".,")) return kStopCost;
  return is_one_of(mark, U"?!-)\":;/") ? kUsualMarkCost : kRareMarkCost;
}

// Of a spelt word's next letter being small or a capital. `style` is the word's before it.
int cost_of_case(Style style, uint32_t last, uint32_t letter, bool follows_capitals) {
  const bool is_capital = lower(letter) != letter;
  const bool was_capital = lower(last) != last;
  if (style.letters() == 0) return is_capital ? 0 : kUnknownLowerCost;
  if (style.letters() == 1 && was_capital) {
    return is_capital && !follows_capitals ? kUnknownUpperCost : 0;
  }
  return is_capital == was_capital || !is_letter(last) ? 0 : kCaseTurnCost;
}

}  // namespace

ProsePaths::ProsePaths(Vocabulary& vocabulary, const WordPaths& language, int flat_cost,
                       bool escapes, Text& buffer)
    : vocabulary_(vocabulary),
      language_(language),
      lexicon_(language.lexicon()),
      own_(vocabulary.user_paths()),
      spelling_(lexicon_, Statistics::kCharacters, flat_cost),
      escapes_(escapes),
      form_(buffer) {}

ProsePaths::Place ProsePaths::start() const {
  const std::optional<uint32_t> previous = language_.previous();
  const int within = previous == lexicon_.boundary() ? 0 : kCapitalCost;
  const NGrams::Context& context = language_.context();
  const Setting setting{context, previous.value_or(lexicon_.unknown()),
                        lexicon_.word_ngrams().backoff(context),
                        previous ? within : kCapitalAnywhereCost, false};
  return {language_.language_cost(), language_.language_cost(), ' ', true, false, setting, {}};
}

ProsePaths::Setting ProsePaths::setting_after(uint32_t symbol, uint32_t previous) const {
  const bool starts_sentence = symbol == lexicon_.boundary();
  const std::array<uint32_t, 2> recent{symbol, previous};
  const NGrams& ngrams = lexicon_.word_ngrams();
  const NGrams::Context context = language_.has_statistics()
                                      ? ngrams.context({recent.data(), starts_sentence ? 1U : 2U})
                                      : NGrams::Context();
  return {context, symbol, ngrams.backoff(context), starts_sentence ? 0 : kCapitalCost, false};
}

ProsePaths::Place ProsePaths::add_letter(Place place, uint32_t letter) const {
  Draft& draft = place.draft;
  if (!place.has_draft) {
    draft = {Lexicon::kTrunk, own_.start(), spelling_.start(), place.setting.backoff, true, {}};
    if (is_one_of(place.last, U".,;:!?)") && !is_digit(letter)) place.paid += kNoSpaceCost;
  }
  spell(place, letter);
  const uint32_t small = lower(letter);
  if (draft.branch.node != Lexicon::kNoNode)
    draft.branch = lexicon_.find({&small, 1}, draft.branch);
  draft.own = UserPaths::after(draft.own, small);
  draft.style.add(letter);
  place.has_draft = true;
  place.last = letter;
  place.cost = place.paid + least_cost(place);
  return place;
}

// Adds a letter to the draft's spelling. The rest of the place is as it was before that letter.
void ProsePaths::spell(Place& place, uint32_t letter) const {
  Draft& draft = place.draft;
  if (draft.spelling_cost >= kNever || (place.has_draft && place.last == '\'' && letter == 's')) {
    return;
  }
  int cost = 0;
  if (place.has_draft && is_digit(place.last) != is_digit(letter)) {
    cost = kDigitTurnCost + spelling_.finish(draft.spelling);
    draft.spelling = spelling_.start();
  } else if (!place.has_draft) {
    cost = is_digit(letter) ? kNumberCost : kUnknownCost;
  }
  if (is_digit(letter)) {
    draft.spelling_cost += cost + kDigitCost;
    return;
  }
  cost += cost_of_case(draft.style, place.last, letter, place.setting.follows_capitals);
  draft.spelling_cost += escapes_ ? cost + spelling_.add(draft.spelling, letter) : kNever;
  draft.spelling_fits = false;
}

// A word is paid for in advance, by the likeliest that it can still become out of context.
int ProsePaths::least_cost(const Place& place) const {
  const Draft& draft = place.draft;
  int known = draft.own.words.empty() ? kNever : draft.own.cost;
  if (draft.branch.node != Lexicon::kNoNode) {
    const int plain =
        language_.has_statistics() ? lexicon_.node(draft.branch.node).look_ahead() : 0;
    known = std::min(known, place.setting.backoff + plain);
  }
  return std::min(draft.spelling_cost, known + (draft.style.is_mixed() ? kCaseTurnCost : 0));
}

// A word that is withheld gets no help, but is still written for whoever spells it clearly.
ProsePaths::Reading ProsePaths::best_reading(const Place& place) const {
  const Draft& draft = place.draft;
  Reading best{draft.spelling_cost + spelling_.finish(draft.spelling), lexicon_.unknown(),
               draft.spelling_fits};
  const auto consider = [&](int cost, uint32_t symbol, const Word* word) {
    cost += cost_as(Style::of(form_), draft.style, place.setting);
    if (!vocabulary_.allows(form_, word)) return;
    if (cost < best.cost) best = {cost, symbol, true};
    best.fits = true;
  };
  const Span<Word> forms = lexicon_.words_at(draft.branch.node);
  for (size_t i = 0; i < forms.size(); ++i) {
    lexicon_.spell(forms[i], form_);
    consider(
        lexicon_.word_ngrams().cost(place.setting.context, lexicon_.symbol(draft.branch, forms, i),
                                    language_.has_statistics() ? forms[i].cost() : 0),
        lexicon_.symbol(draft.branch, forms, 0), &forms[i]);
  }
  own_.for_each_word(draft.own, [&](int cost, auto write) {
    write(form_);
    consider(cost, lexicon_.unknown(), nullptr);
  });
  return best;
}

ProsePaths::Place ProsePaths::end_word(const Place& place) const {
  if (!place.has_draft) return place;
  const Reading reading = best_reading(place);
  Setting setting = setting_after(reading.symbol, place.setting.previous);
  setting.follows_capitals = place.draft.style.is_upper();
  const int cost = place.paid + reading.cost;
  return {cost, cost, place.last, place.fits && reading.fits, false, setting, {}};
}

// `ended` is `from` after its draft.
ProsePaths::Place ProsePaths::add_mark(const Place& from, Place ended, uint32_t mark) const {
  if (mark == '\'' && is_letter(from.last)) {
    // The lexicon may have the longer word. Else this one ends here, and the rest is spelt.
    Place place = from;
    place.draft.spelling = spelling_.start();
    place.draft.spelling_cost = ended.paid - from.paid + kApostropheCost;
    place.draft.spelling_fits = ended.fits;
    place.draft.style.add(mark);
    place.last = mark;
    place.cost = place.paid + least_cost(place);
    return place;
  }
  ended.cost = ended.paid += cost_of_mark(mark, from.last);
  ended.last = mark;
  if (is_one_of(mark, U".!?")) ended.setting = setting_after(lexicon_.boundary(), 0);
  return ended;
}

}  // namespace glissando
