// The part of the search that reads more than one word: a whole field, or running text.
#include <algorithm>
#include <cmath>

#include "search/search.h"

namespace glissando {
namespace {

constexpr int kMisfitCost = 100;  // that a field breaks its grammar

}  // namespace

Span<Candidate> Search::read_writing(Matrix scores, Before context, size_t top) {
  ranking_.reset(std::min<size_t>(top, settings_.beam_width));
  leaders_.assign(scores.rows, -HUGE_VAL);
  if (language_.constraint == Constraint::kWords) {
    read_prose(scores, context);
  } else {
    read_field(scores, context);
    read_misfit(scores, true);  // A browser's address bar takes searches too.
  }
  return ranking_.candidates();
}

void Search::read_prose(Matrix scores, Before context) {
  vocabulary_.follow(context);
  vocabulary_.for_each_language([&](const WordPaths& language) {
    const ProsePaths paths(vocabulary_, language, flat_cost(alphabet_),
                           language_.escapes && weighs_words(), form_);
    for (const auto& hypothesis : prose_beam_.run(paths, scores, leaders_, kMargin)) {
      const ProsePaths::Place end = paths.end_word(hypothesis.place);
      const double score = prose_beam_.score(hypothesis, end.cost);
      if (!ranking_.could_place(score)) continue;
      prose_beam_.spell(hypothesis, text_);
      ranking_.offer(text_, {score, end.fits, end.cost});
    }
  });
  // A word that is withheld may be written, but is never suggested.
  if (ranking_.candidates().size() < 2) return;
  const size_t written = vocabulary_.count_withheld(ranking_.candidates()[0].text);
  ranking_.drop_alternatives(
      [&](const Candidate& other) { return vocabulary_.count_withheld(other.text) > written; });
}

void Search::read_field(Matrix scores, Before context) {
  TextPaths paths(field_, {*language_.lexicons[0], language_.statistics, flat_cost(alphabet_)}, 0);
  if (language_.comes_in_parts) paths.go_on_from(context.value_or(TextView()));
  for (const auto& hypothesis : field_beam_.run(paths, scores, leaders_, 0)) {
    field_beam_.spell(hypothesis, text_);
    if (text_.empty()) continue;
    ranking_.offer(text_, {field_beam_.score(hypothesis, paths.whole_cost(hypothesis.place))});
  }
}

// Offers what the ink says without the grammar. It leads only if it is far likelier.
void Search::read_misfit(Matrix scores, bool even_if_worse) {
  if (!language_.escapes || language_.constraint != Constraint::kGrammar) return;
  const TextPaths paths(
      anything_, {*language_.lexicons[0], language_.statistics, flat_cost(alphabet_)}, kMisfitCost);
  leaders_.assign(scores.rows, -HUGE_VAL);  // a prefix may lead until the end, and then not fit
  const auto hypotheses = escape_beam_.run(paths, scores, leaders_, 0);
  if (hypotheses.empty()) return;
  const double score = escape_beam_.score(hypotheses[0], paths.whole_cost(hypotheses[0].place));
  const Span<Candidate> found = ranking_.candidates();
  const bool is_worse = !found.empty() && score <= found[0].score;
  if (is_worse && !even_if_worse) return;
  escape_beam_.spell(hypotheses[0], text_);
  if (text_.empty()) return;
  ranking_.offer(text_, {score, language_.grammar->accepts(text_)});
}

}  // namespace glissando
