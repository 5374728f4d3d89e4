// What a .tflite file says about itself (docs/formats.md).
#pragma once

#include "base/span.h"
#include "base/status.h"
#include "ink/frames.h"
#include "search/settings.h"
#include "shape/reranker.h"
#include "writing/writing_frames.h"

namespace glissando {

constexpr uint32_t kModelVersion = 2;
// A swipe model has no labels of its own: it scores the keys of whatever layout it is given.
constexpr uint32_t kLabelsFromLayout = 1;
// A handwriting model's are the space and the printable characters of ASCII, in their order.
constexpr uint32_t kLabelsOfAscii = 2;
Text written_characters();
// A swipe model with other inputs or outputs than the core's. Only the Python tools can run it.
constexpr uint32_t kLabelsOfCoding = 3;

struct ModelSettings {
  FrameSettings frames;
  SearchSettings search;
  RerankerWeights reranker;  // this and the beam's depth came with version 2

  Status check() const;
};

struct WritingSettings {
  WritingFrameSettings frames;
  SearchSettings search;

  Status check() const;
};

// Call one of these before the bytes go to the TFLite runtime, which may crash on a damaged file.
Status read_model_settings(Bytes file, ModelSettings& settings);
Status read_model_settings(Bytes file, WritingSettings& settings);
// This also takes a model that has a coding, and gives the text of that, or none.
Status read_model_settings(Bytes file, ModelSettings& settings, Bytes& coding);

}  // namespace glissando
