// Everything on either side of the network, for handwriting:
//
//   ink -> frame() -> [the caller runs the network] -> decode() -> candidates
#pragma once

#include <vector>

#include "model/model_settings.h"
#include "search/search.h"
#include "writing/writing_frames.h"

namespace glissando {

// For one thread at a time. Results are valid until the next call for the same kind.
class WritingDecoder {
 public:
  // The settings must pass their check. Call search().check() before anything else.
  WritingDecoder(const Language& language, const WritingSettings& settings);

  Search& search() { return search_; }

  Status frame(Ink ink, const std::optional<Guide>& guide, Span<WritingFrame>& frames);
  // `output` is the network's: for each frame, a logit for each character and then the blank's.
  Status decode(Matrix output, Before context, size_t top, Span<Candidate>& candidates);

 private:
  WritingFramer framer_;
  std::vector<float> scores_;
  Search search_;
};

}  // namespace glissando
