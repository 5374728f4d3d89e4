#include "decoder.h"

#include <algorithm>

#include "ink/key_scores.h"

namespace glissando {

Decoder::Decoder(const Layout& layout, const Language& language, const ModelSettings& settings)
    : layout_(layout),
      framer_(settings.frames),
      search_(layout.alphabet(), language, settings.search),
      reranker_(layout, settings.reranker),
      finder_(layout) {}

Status Decoder::frame(Ink ink, const Habits& habits, Span<Frame>& frames) {
  frames_ = {};
  if (const Status status = framer_.read(ink, habits.adjust(layout_.units())); status.failed()) {
    return status;
  }
  frames = framer_.frames(framer_.natural_count());
  const auto is_near = [&](const Frame& frame) { return layout_.is_near(frame.x, frame.y); };
  if (std::none_of(frames.begin(), frames.end(), is_near)) return kFarInk;
  frames_ = frames;
  taps_.read(ink, framer_.order(), layout_);
  manner_ = habits.manner();
  return {};
}

Status Decoder::decode(Matrix output, Before context, size_t top, Span<Candidate>& candidates) {
  if (frames_.empty()) return {"there is no ink to decode"};
  if (const Status status = score_keys(layout_, frames_, output, scores_); status.failed()) {
    return status;
  }
  const Matrix scores{scores_.data(), frames_.size(), layout_.size() + 1};
  const Typing typing{orders_.of(frames_, framer_.clocks(), scores), taps_.letters,
                      taps_.is_accurate};
  if (!is_reranked()) {
    candidates = search_.read(typing, context, top);
    return {};
  }
  reranker_.follow(frames_, framer_.pauses(), manner_, context.has_value());
  candidates =
      reranker_.rerank(search_.read(typing, context, std::max(top, Reranker::kCandidates)), top);
  return {};
}

bool Decoder::is_reranked() const {
  return search_.weighs_words() && taps_.letters.empty() && !any_overlaps(frames_);
}

Status Decoder::adapt(Ink ink, TextView word, Habits& habits) {
  Span<Frame> frames;
  if (const Status status = frame(ink, habits, frames); status.failed()) return status;
  finder_.follow(frames);
  habits.learn(finder_.find(word),
               taps_.letters.empty() && ink.size() == 1 && frames[0].has_times > 0);
  return {};
}

}  // namespace glissando
