// Everything on either side of the network:
//
//   ink -> frame() -> [the caller runs the network] -> decode() -> candidates
#pragma once

#include <vector>

#include "ink/frames.h"
#include "ink/layout.h"
#include "lexicon/lexicon.h"
#include "model/model_settings.h"
#include "search/beam_search.h"

namespace glissando {

// For one thread at a time. Results are valid until the same call is made again.
class Decoder {
 public:
  // Fails when the two are for different alphabets, going by a sample of the words.
  static Status check_fit(const Layout& layout, const Lexicon& lexicon);

  // The layout and the lexicon must outlive the decoder, and the settings pass their check.
  Decoder(const Layout& layout, const Lexicon& lexicon, const ModelSettings& settings,
          bool allow_offensive);

  const Lexicon& lexicon() const { return lexicon_; }

  Status frame(Ink ink, Span<Frame>& frames);
  Status decode(Span<Frame> frames, Matrix output, size_t top, Span<Candidate>& candidates);

 private:
  const Layout& layout_;
  const Lexicon& lexicon_;
  Framer framer_;
  std::vector<float> scores_;
  BeamSearch search_;
};

}  // namespace glissando
