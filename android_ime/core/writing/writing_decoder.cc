#include "writing/writing_decoder.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/exponential.h"

namespace glissando {
namespace {

constexpr float kLeastLogit = -40;  // so that no text is impossible, and no number denormal
constexpr float kGrammarWeight = 1;

// The model's weights are tuned for statistics. Without any, a character neither gains nor pays,
// and a grammar may rule out whatever leads, so the beam stays full.
SearchSettings suited_to(const Language& language, SearchSettings settings) {
  if (language.statistics != Statistics::kNone) return settings;
  settings.word_weight = kGrammarWeight;
  settings.letter_bonus = static_cast<float>(-settings.score_of(flat_cost({written_characters()})));
  if (language.constraint == Constraint::kGrammar) settings.beam_depth = 0;
  return settings;
}

}  // namespace

WritingDecoder::WritingDecoder(const Language& language, const WritingSettings& settings)
    : framer_(settings.frames),
      search_({written_characters()}, language, suited_to(language, settings.search)) {}

Status WritingDecoder::frame(Ink ink, const std::optional<Guide>& guide,
                             Span<WritingFrame>& frames) {
  const Status status = framer_.read(ink, guide);
  if (!status.failed()) frames = framer_.frames(framer_.natural_count());
  return status;
}

Status WritingDecoder::decode(Matrix output, Before context, size_t top,
                              Span<Candidate>& candidates) {
  const size_t columns = search_.alphabet().characters.size() + 1;
  const float* const end = output.row(output.rows);
  if (output.columns != columns ||
      !std::all_of(output.data, end, [](float logit) { return std::isfinite(logit); })) {
    return {"the model's output is not a finite score for each character"};
  }
  scores_.assign(output.data, end);
  for (size_t i = 0; i < output.rows; ++i) {
    float* const row = &scores_[i * columns];
    float* const next = row + columns;
    to_odds(row, columns, kLeastLogit);
    const float sum = std::accumulate(row, next, 0.0F);
    for (float* at = row; at != next; ++at) *at /= sum;
  }
  candidates = search_.read_writing({scores_.data(), output.rows, columns}, context, top);
  return {};
}

}  // namespace glissando
