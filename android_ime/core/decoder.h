// Everything on either side of the network:
//
//   ink -> frame() -> [the caller runs the network] -> decode() -> candidates
#pragma once

#include <vector>

#include "ink/frames.h"
#include "ink/layout.h"
#include "model/model_settings.h"
#include "search/search.h"

namespace glissando {

// For one thread at a time. Results are valid until the next call for the same kind.
class Decoder {
 public:
  // The layout must outlive the decoder, and the settings pass their check. Call
  // search().check() before anything else.
  Decoder(const Layout& layout, const Language& language, const ModelSettings& settings);

  // For all that needs no ink.
  Search& search() { return search_; }

  Status frame(Ink ink, Span<Frame>& frames);
  Status decode(Span<Frame> frames, Matrix output, Before context, size_t top,
                Span<Candidate>& candidates);

 private:
  const Layout& layout_;
  Framer framer_;
  std::vector<float> scores_;
  Search search_;
};

}  // namespace glissando
