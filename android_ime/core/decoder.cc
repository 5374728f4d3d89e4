#include "decoder.h"

#include <algorithm>

#include "ink/key_scores.h"

namespace glissando {

Decoder::Decoder(const Layout& layout, const Language& language, const ModelSettings& settings)
    : layout_(layout),
      framer_(settings.frames, layout.units()),
      search_(layout.alphabet(), language, settings.search) {}

Status Decoder::frame(Ink ink, Span<Frame>& frames) {
  if (const Status status = framer_.read(ink); status.failed()) return status;
  frames = framer_.frames(framer_.natural_count());
  const auto is_near = [&](const Frame& frame) { return layout_.is_near(frame.x, frame.y); };
  return std::any_of(frames.begin(), frames.end(), is_near) ? Status{} : kFarInk;
}

Status Decoder::decode(Span<Frame> frames, Matrix output, Before context, size_t top,
                       Span<Candidate>& candidates) {
  if (const Status status = score_keys(layout_, frames, output, scores_); status.failed()) {
    return status;
  }
  candidates = search_.read({scores_.data(), frames.size(), layout_.size() + 1}, context, top);
  return {};
}

}  // namespace glissando
