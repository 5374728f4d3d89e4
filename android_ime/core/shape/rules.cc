#include "shape/rules.h"

#include <algorithm>

namespace glissando {
namespace {

// In keys. The first two cost no accuracy on real swipes.
constexpr float kFarFromKey = 2.5;  // for a swipe's start or end
constexpr float kLongDetour = 5;    // for a word of one or two letters
constexpr float kOnKey = 0.6;       // for a pause

constexpr double kRuledOut = -50;
constexpr double kPausedOnDouble = 5;

}  // namespace

void Rules::follow(Span<Frame> frames, Span<Vector> pauses) {
  start_ = frames[0].start();
  end_ = frames[frames.size() - 1].end();
  length_ = 0;
  for (const Frame& frame : frames) length_ += frame.steps[0].length + frame.steps[1].length;
  // Someone who pauses often is looking for keys.
  pause_ = pauses.size() == 1 ? std::optional(pauses[0]) : std::nullopt;
}

double Rules::gain_of(TextView word) {
  take_letters(word, letters_);
  // A lexicon may know a letter's base where the core does not.
  const auto has_key = [&](uint32_t letter) {
    return layout_.alphabet().column_for(letter) != Alphabet::kNoColumn;
  };
  if (letters_.empty() || !std::all_of(letters_.begin(), letters_.end(), has_key)) return 0;
  const Vector first = centre_of(letters_.front());
  const Vector last = centre_of(letters_.back());
  if (std::max((first - start_).length(), (last - end_).length()) > kFarFromKey ||
      (letters_.size() <= 2 && length_ > (last - first).length() + kLongDetour)) {
    return kRuledOut;
  }
  const auto is_paused_on = [&](uint32_t letter, uint32_t next) {
    return pause_ && letter == next && (centre_of(letter) - *pause_).length() <= kOnKey;
  };
  const bool doubles =
      std::adjacent_find(letters_.begin(), letters_.end(), is_paused_on) != letters_.end();
  return doubles ? kPausedOnDouble : 0;
}

Vector Rules::centre_of(uint32_t letter) const {
  return layout_.centre(layout_.alphabet().column_for(letter));
}

}  // namespace glissando
