// Everything on either side of the network:
//
//   ink -> frame() -> [the caller runs the network] -> decode() -> candidates
#pragma once

#include <vector>

#include "ink/frames.h"
#include "ink/layout.h"
#include "ink/orders.h"
#include "ink/taps.h"
#include "model/model_settings.h"
#include "search/search.h"
#include "shape/habits.h"
#include "shape/reranker.h"

namespace glissando {

// For one thread at a time. Results are valid until the next call for the same kind.
class Decoder {
 public:
  // The layout must outlive the decoder, and the settings pass their check. Call
  // search().check() before anything else.
  Decoder(const Layout& layout, const Language& language, const ModelSettings& settings);

  // For all that needs no ink.
  Search& search() { return search_; }
  // Whether the last ink's candidates get a second look: they do if it follows one path.
  bool is_reranked() const;
  Reranker& reranker() { return reranker_; }

  // `habits` are those of whoever made the ink, and must pass their check.
  Status frame(Ink ink, const Habits& habits, Span<Frame>& frames);
  // `output` is the network's for the last frames.
  Status decode(Matrix output, Before context, size_t top, Span<Candidate>& candidates);
  // Learns from ink that was meant as this word. It frames the ink, so no decode may be under way.
  Status adapt(Ink ink, TextView word, Habits& habits);

 private:
  const Layout& layout_;
  Framer framer_;
  Span<Frame> frames_;
  Taps taps_;
  Manner manner_{};
  std::vector<float> scores_;
  Orders orders_;
  Search search_;
  Reranker reranker_;
  ClueFinder finder_;
};

}  // namespace glissando
