#include "model/model_settings.h"

#include <cstddef>
#include <cstring>

#include "base/seal.h"

namespace glissando {
namespace {

// The seal follows the flatbuffer's root offset and identifier, in a gap that runtimes jump over.
constexpr FileKind kModelFile{
    "GMOD", kModelVersion, 8, "not a Glissando model; make one with `glissando export`",
    "the model has another format version; update Glissando, or export the model again"};

struct Header {
  uint32_t flatbuffer_root, flatbuffer_identifier;
  Seal seal;
  uint32_t labels;
  uint32_t frame_width;
  ModelSettings settings;
};

}  // namespace

Status ModelSettings::check() const {
  for (const Status status : {frames.check(), search.check(), reranker.check()}) {
    if (status.failed()) return status;
  }
  return {};
}

Status read_model_settings(Bytes file, ModelSettings& settings) {
  if (const Status status = check_seal(file, kModelFile); status.failed()) return status;
  Header header{};
  std::memcpy(&header.seal, &file[kModelFile.seal_offset], sizeof header.seal);
  const size_t size =
      header.seal.version == 1 ? offsetof(Header, settings.search.beam_depth) : sizeof header;
  if (file.size() < size) return {"the model's header is malformed; export it again"};
  std::memcpy(&header, file.begin(), size);
  if (header.labels != kLabelsFromLayout) return {"the model is not one for swipes"};
  if (header.frame_width != kFrameWidth) {
    return {"the model was trained on other frames than this version makes; train it again"};
  }
  settings = header.settings;
  return settings.check();
}

}  // namespace glissando
