#include "search/search.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/completion.h"

namespace glissando {
namespace {

// Tuned on dev swipes.
constexpr uint32_t kEscapeBeamWidth = 16;

// And these on constructed taps, so that under 2% of accurately tapped names are changed.
constexpr double kSlipMargin = 14;
constexpr int kAccurateCost = -15;    // of an unknown word, if its taps are accurate
constexpr int kSloppyCost = 30;       // and if not
constexpr int kMisspellingCost = 15;  // for each letter of a known misspelling after the first few
constexpr int kLettersOfChance = 3;   // which may spell a name by chance
constexpr double kKeptLead = 1;       // of a tapped word over the best that would replace it

// Without statistics, each character is as likely as any other.
SearchSettings suited_to(const Language& language, const Alphabet& alphabet,
                         SearchSettings settings) {
  if (language.statistics == Statistics::kNone) {
    settings.letter_bonus += static_cast<float>(settings.score_of(flat_cost(alphabet)));
  }
  return settings;
}

SearchSettings narrowed(SearchSettings settings) {
  settings.beam_width = std::min(settings.beam_width, kEscapeBeamWidth);
  return settings;
}

// Whoever has typed I'l does not mean illegal.
bool has_marks_of(TextView prefix, TextView word) {
  const auto same = [](uint32_t a, uint32_t b) { return base_of(fold(a)) == base_of(fold(b)); };
  return std::all_of(prefix.begin(), prefix.end(), is_letter) ||
         (prefix.size() <= word.size() &&
          std::equal(prefix.begin(), prefix.end(), word.begin(), same));
}

Automaton whole_field(const Language& language, const Alphabet& alphabet) {
  return language.grammar != nullptr ? *language.grammar : Automaton::any_of(alphabet.characters);
}

}  // namespace

Search::Search(Alphabet alphabet, const Language& language, const SearchSettings& settings)
    : alphabet_(std::move(alphabet)),
      language_(language),
      settings_(suited_to(language, alphabet_, settings)),
      vocabulary_(alphabet_, language.user_words != nullptr ? *language.user_words : no_user_words_,
                  language.allows_offensive),
      field_(whole_field(language, alphabet_), alphabet_),
      anything_(Automaton::any_of(alphabet_.characters), alphabet_),
      word_beams_(settings_, narrowed(settings_), settings_, narrowed(settings_)),
      field_beam_(settings_),
      escape_beam_(narrowed(settings_)),
      prose_beam_(settings_) {
  if (language.constraint != Constraint::kWords) return;
  for (const Lexicon* lexicon : language.lexicons) {
    vocabulary_.add(*lexicon, language.statistics == Statistics::kWords);
  }
}

Status Search::check() const {
  if (language_.lexicons.empty()) return {"there is no lexicon"};
  const bool by_characters = language_.statistics == Statistics::kCharacters;
  if (language_.constraint == Constraint::kWords) {
    if (by_characters) return {"a set of words takes the statistics of words, or none"};
    if (!vocabulary_.empty()) return {};
    if (alphabet_.column_for(' ') != Alphabet::kNoColumn) {
      return {"handwriting is read in the Latin alphabet only, and the lexicon has another"};
    }
    return {"the layout has no keys for the lexicon's letters; choose a pair of the same alphabet"};
  }
  if (by_characters && language_.lexicons[0]->character_ngrams().empty()) {
    return {"the lexicon has no character n-grams; build it with --character-order"};
  }
  if (field_.automaton().accepts_any_text()) return {};
  return {"the layout lacks the keys for anything that the field's grammar accepts"};
}

Span<Candidate> Search::read(const Typing& typing, Before context, size_t top) {
  ranking_.reset(std::min<size_t>(top, settings_.beam_width));
  const bool reads_words = language_.constraint == Constraint::kWords;
  if (reads_words) vocabulary_.follow(context);
  best_withheld_ = -HUGE_VAL;
  for (const Matrix& scores : typing.orders) {
    leaders_.assign(scores.rows, -HUGE_VAL);
    if (!reads_words) {
      read_field(scores, context);
      read_misfit(scores, false);
      continue;
    }
    vocabulary_.for_each_source([&](const auto& paths) { read_words(paths, scores, kMargin); });
    if (language_.escapes && weighs_words() && typing.tapped.empty()) read_unknown_word(scores);
    if (!typing.may_slip()) continue;
    vocabulary_.for_each_source([&](const auto& paths) {
      read_words(SlipPaths(paths, alphabet_.characters.size()), scores, kSlipMargin);
    });
  }
  if (reads_words && !typing.tapped.empty()) offer_as_tapped(typing);
  return ranking_.candidates();
}

template <typename Paths, typename Score>
void Search::offer_words(const Paths& paths, const typename Paths::Place& place, TextView prefix,
                         Score score_of) {
  paths.for_each_word(place, [&](int cost, auto write) {
    if (!ranking_.could_place(score_of(cost))) return;
    const Word* word = write(text_);
    if (!has_marks_of(prefix, text_)) return;
    if (vocabulary_.allows(text_, word)) {
      const int plain_cost = word != nullptr ? word->cost() : 0;
      ranking_.offer(text_, {score_of(cost), true, cost, plain_cost});
    } else {
      best_withheld_ = std::max(best_withheld_, score_of(cost));
    }
  });
}

template <typename Paths>
void Search::read_words(const Paths& paths, Matrix scores, double margin) {
  auto& beam = std::get<BeamSearch<Paths>>(word_beams_);
  for (const auto& hypothesis : beam.run(paths, scores, leaders_, margin)) {
    const auto score_of = [&](int cost) { return beam.score(hypothesis, cost); };
    if (!ranking_.could_place(score_of(hypothesis.place.cost))) break;
    offer_words(paths, hypothesis.place, {}, score_of);
  }
}

// Offers the best spelling that is no word.
void Search::read_unknown_word(Matrix scores) {
  const WordPaths& language = vocabulary_.likeliest_language();
  if (language.lexicon().character_ngrams().empty()) return;
  const TextPaths paths(anything_,
                        {language.lexicon(), Statistics::kCharacters, flat_cost(alphabet_)},
                        language.backoff() + kUnknownWordCost);
  const BeamSearch<TextPaths>::Hypothesis* best = nullptr;
  double best_score = best_withheld_;  // or it would offer a withheld word, misspelt
  for (const auto& hypothesis : escape_beam_.run(paths, scores, leaders_, kMargin)) {
    const double score = escape_beam_.score(hypothesis, paths.whole_cost(hypothesis.place));
    if (score <= best_score || !ranking_.could_place(score)) continue;
    escape_beam_.spell(hypothesis, text_);
    if (text_.size() > UserWords::kMaxLength || !vocabulary_.is_new(text_)) continue;
    best = &hypothesis;
    best_score = score;
  }
  if (best == nullptr) return;
  escape_beam_.spell(*best, text_);
  ranking_.offer(text_, {best_score, false, paths.whole_cost(best->place)});
}

void Search::offer_as_tapped(const Typing& typing) {
  const Word* word = nullptr;
  if (vocabulary_.find_form(typing.tapped, text_, word)) {
    keep_known_word(typing, word);
  } else if (language_.escapes && weighs_words()) {
    offer_unknown_word(typing);
  }
}

// `text_` stands first if it was tapped accurately, or if what beats it has the same keys: its
// stays its, though it's is likelier. In place of a withheld word stand its mere letters.
void Search::keep_known_word(const Typing& typing, const Word* word) {
  const Span<Candidate> found = ranking_.candidates();
  const double lead = found.empty() ? 0 : found[0].score + kKeptLead;
  const bool keys_lead = !found.empty() && alphabet_.has_same_keys(found[0].text, text_);
  const bool is_as_tapped =
      std::equal(text_.begin(), text_.end(), typing.tapped.begin(), typing.tapped.end());
  if (!vocabulary_.allows(text_, word)) {
    text_.assign(typing.tapped.begin(), typing.tapped.end());
    if (!keys_lead && language_.escapes) ranking_.offer(text_, {lead, false});
  } else if (keys_lead ? is_as_tapped && found[0].text != text_ : typing.is_accurate) {
    ranking_.offer(text_, {lead});
  }
}

// No letters are likelier for taps than those of their own keys, so these count as certain.
void Search::offer_unknown_word(const Typing& typing) {
  const WordPaths& language = vocabulary_.likeliest_language();
  const TextStatistics statistics(language.lexicon(), Statistics::kCharacters,
                                  flat_cost(alphabet_));
  const bool is_new = vocabulary_.is_new(typing.tapped);
  const auto letters = static_cast<int>(typing.tapped.size());
  int cost = language.backoff() + (typing.is_accurate ? kAccurateCost : kSloppyCost);
  if (!is_new) cost += kMisspellingCost * std::max(letters - kLettersOfChance, 0);
  TextStatistics::State state = statistics.start();
  for (const uint32_t letter : typing.tapped) cost += statistics.add(state, letter);
  double score = settings_.score_of(cost + statistics.finish(state)) +
                 (double{settings_.letter_bonus} * letters);
  if (const Span<Candidate> found = ranking_.candidates(); !found.empty()) {
    // Names lie near rare words more often than chance would have it: Tlingits, Cornelle.
    const bool rival_is_rare = found[0].plain_cost > kWellKnownCost;
    const bool meant_is_withheld = best_withheld_ > found[0].score;
    if ((is_new && typing.is_accurate && rival_is_rare) || meant_is_withheld) {
      score = std::max(score, found[0].score + kKeptLead);
    }
    // What looks like a misspelling may be a name, but is no alternative to a better word.
    if (!is_new && score <= found[0].score) return;
  }
  text_.assign(typing.tapped.begin(), typing.tapped.end());
  ranking_.offer(text_, {score, false});
}

Span<Candidate> Search::suggest(Before context, TextView prefix, size_t top) {
  ranking_.reset(std::min<size_t>(top, settings_.beam_width));
  if (vocabulary_.empty()) return {};
  vocabulary_.follow(context);
  Text letters;
  take_letters(prefix, letters);
  const auto score_of = [](int cost) { return -kNatsPerCost * cost; };
  vocabulary_.for_each_source([&](const auto& paths) {
    complete(paths, letters, [&](const auto& place, bool is_word) {
      if (is_word) offer_words(paths, place, prefix, score_of);
      return ranking_.could_place(score_of(place.cost));
    });
  });
  return ranking_.candidates();
}

Span<Candidate> Search::revise(Before context, Span<Candidate> candidates, TextView following) {
  ranking_.reset(candidates.size());
  for (const Candidate& candidate : candidates) {
    if (!vocabulary_.allows(candidate.text, nullptr)) continue;
    text_.assign(1, kUnknownText);
    if (context) text_.assign(context->begin(), context->end());
    text_.push_back(' ');
    text_.insert(text_.end(), candidate.text.begin(), candidate.text.end());
    int cost = 0;
    if (!vocabulary_.empty()) {
      vocabulary_.follow(TextView(text_), LastWord::kExact);
      cost = vocabulary_.cost_of(following);
    }
    ranking_.offer(candidate, settings_.score_of(cost));
  }
  return ranking_.candidates();
}

}  // namespace glissando
