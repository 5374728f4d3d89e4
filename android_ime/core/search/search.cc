#include "search/search.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "search/completion.h"

namespace glissando {
namespace {

// These were tuned on dev swipes.
constexpr uint32_t kEscapeBeamWidth = 16;
constexpr double kMargin = 10;    // how far, in score, a later source of words may trail
constexpr int kMisfitCost = 100;  // that a field breaks its grammar

int flat_cost(const Alphabet& alphabet) {
  return cost_of_chance(1 / static_cast<double>(std::max<size_t>(alphabet.characters.size(), 1)));
}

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
      word_beam_(settings_),
      user_beam_(narrowed(settings_)),
      field_beam_(settings_),
      escape_beam_(narrowed(settings_)) {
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
    return {"the layout has no keys for the lexicon's letters; choose a pair of the same alphabet"};
  }
  if (by_characters && language_.lexicons[0]->character_ngrams().empty()) {
    return {"the lexicon has no character n-grams; build it with --character-order"};
  }
  if (field_.automaton().accepts_any_text()) return {};
  return {"the layout lacks the keys for anything that the field's grammar accepts"};
}

Span<Candidate> Search::read(Matrix scores, Before context, size_t top) {
  ranking_.reset(std::min<size_t>(top, settings_.beam_width));
  leaders_.assign(scores.rows, -HUGE_VAL);
  if (language_.constraint == Constraint::kWords) {
    vocabulary_.follow(context);
    read_words(scores);
    if (language_.escapes && language_.statistics == Statistics::kWords) read_unknown_word(scores);
  } else {
    read_field(scores);
    if (language_.escapes && language_.constraint == Constraint::kGrammar) read_misfit(scores);
  }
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
      ranking_.offer(text_, score_of(cost));
    } else {
      best_withheld_ = std::max(best_withheld_, score_of(cost));
    }
  });
}

void Search::read_words(Matrix scores) {
  best_withheld_ = -HUGE_VAL;
  vocabulary_.for_each_source([&](const auto& paths) {
    auto& beam = beam_for(paths);
    for (const auto& hypothesis : beam.run(paths, scores, leaders_, kMargin)) {
      const auto score_of = [&](int cost) { return beam.score(hypothesis, cost); };
      if (!ranking_.could_place(score_of(hypothesis.place.cost))) break;
      offer_words(paths, hypothesis.place, {}, score_of);
    }
  });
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
  ranking_.offer(text_, best_score, false);
}

void Search::read_field(Matrix scores) {
  const TextPaths paths(field_,
                        {*language_.lexicons[0], language_.statistics, flat_cost(alphabet_)}, 0);
  for (const auto& hypothesis : field_beam_.run(paths, scores, leaders_, 0)) {
    field_beam_.spell(hypothesis, text_);
    ranking_.offer(text_, field_beam_.score(hypothesis, paths.whole_cost(hypothesis.place)));
  }
}

// Offers what the ink says without the grammar, if that is far likelier than anything within it.
void Search::read_misfit(Matrix scores) {
  const TextPaths paths(
      anything_, {*language_.lexicons[0], language_.statistics, flat_cost(alphabet_)}, kMisfitCost);
  leaders_.assign(scores.rows, -HUGE_VAL);  // a prefix may lead until the end, and then not fit
  const auto hypotheses = escape_beam_.run(paths, scores, leaders_, 0);
  if (hypotheses.empty()) return;
  const double score = escape_beam_.score(hypotheses[0], paths.whole_cost(hypotheses[0].place));
  if (!ranking_.candidates().empty() && score <= ranking_.candidates()[0].score) return;
  escape_beam_.spell(hypotheses[0], text_);
  ranking_.offer(text_, score, language_.grammar->accepts(text_));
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
    ranking_.offer(candidate.text, candidate.score + settings_.score_of(cost), candidate.fits);
  }
  return ranking_.candidates();
}

}  // namespace glissando
