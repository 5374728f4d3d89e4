// How well a swipe's shape and timing fit a word, key by key.
#pragma once

#include <vector>

#include "base/text.h"
#include "ink/frames.h"
#include "ink/layout.h"
#include "shape/alignment.h"

namespace glissando {

// At one key of a word; a doubled letter is one key. They name no letter and no word.
struct Clues {
  Vector miss;      // from the key's centre to the finger
  Vector centre;    // from the middle of the keyboard
  Vector far;       // the logs of the miss's squares
  float overshoot;  // the miss along the leg that comes in
  float short_cut;  // and along the one that goes out
  float drift;      // from the miss at the key before
  float is_first, is_last, is_double;
  float leg_in, leg_out, bend;       // the roots of the legs' lengths, and the cosine between them
  float turn;                        // the finger's own cosine there
  float heading_in, heading_out;     // cosines between the finger's way and the legs
  float stray, worst_stray, detour;  // of the path from the leg that comes in
  float time_in, time_out, time_share, speed;  // logs; the last two beside the swipe's own
  float pace, keys;                            // of the whole word
};

// Keeps its buffers from one ink to the next.
class ClueFinder {
 public:
  // The layout must outlive it.
  explicit ClueFinder(const Layout& layout) : layout_(layout) {}

  // Takes the ink. A jump between strokes counts as path.
  void follow(Span<Frame> frames);
  // Valid until the next call. Empty if the layout cannot spell the word.
  Span<Clues> find(TextView word);

 private:
  bool take_keys(TextView word);
  void add_point(Vector point, float ms);
  void find_at(size_t key, Span<uint32_t> visits, float effort);

  const Layout& layout_;
  std::vector<Vector> path_, keys_;
  std::vector<float> distances_, times_;  // by point, since the start
  Text letters_;
  Aligner aligner_;
  std::vector<Clues> clues_;
};

}  // namespace glissando
