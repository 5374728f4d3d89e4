// What a typist may rely on, whatever the network makes of a swipe.
#pragma once

#include <optional>

#include "base/text.h"
#include "ink/frames.h"
#include "ink/layout.h"

namespace glissando {

class Rules {
 public:
  // The layout must outlive it.
  explicit Rules(const Layout& layout) : layout_(layout) {}

  // Takes the ink, and the places where the finger paused.
  void follow(Span<Frame> frames, Span<Vector> pauses);
  // What a word's score gains or loses.
  double gain_of(TextView word);

 private:
  Vector centre_of(uint32_t letter) const;

  const Layout& layout_;
  Vector start_{}, end_{};
  float length_ = 0;
  std::optional<Vector> pause_;
  Text letters_;
};

}  // namespace glissando
