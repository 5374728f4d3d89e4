#include "model/model_settings.h"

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
  const Status status = frames.check();
  return status.failed() ? status : search.check();
}

Status read_model_settings(Bytes file, ModelSettings& settings) {
  if (const Status status = check_seal(file, kModelFile); status.failed()) return status;
  Header header{};
  if (file.size() < sizeof header) return {"the model's header is malformed; export it again"};
  std::memcpy(&header, file.begin(), sizeof header);
  if (header.labels != kLabelsFromLayout) return {"the model is not one for swipes"};
  if (header.frame_width != kFrameWidth) {
    return {"the model was trained on other frames than this version makes; train it again"};
  }
  settings = header.settings;
  return settings.check();
}

}  // namespace glissando
