#include "model/model_settings.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <numeric>

#include "base/seal.h"

namespace glissando {
namespace {

// The seal follows the flatbuffer's root offset and identifier, in a gap that runtimes jump over.
constexpr FileKind kModelFile{
    "GMOD", kModelVersion, 8, "not a Glissando model; make one with `glissando export`",
    "the model has another format version; update Glissando, or export the model again"};

// The settings follow it.
struct ModelHeader {
  uint32_t flatbuffer_root, flatbuffer_identifier;
  Seal seal;
  uint32_t labels;
  uint32_t frame_width;
};

constexpr Status kMalformedModel{"the model's header is malformed; export it again"};

Status read_header(Bytes file, uint32_t labels, size_t frame_width, ModelHeader& header) {
  if (const Status status = check_seal(file, kModelFile); status.failed()) return status;
  if (file.size() < sizeof header) return kMalformedModel;
  std::memcpy(&header, file.begin(), sizeof header);
  if ((header.labels == kLabelsOfCoding ? kLabelsFromLayout : header.labels) != labels) {
    return {labels == kLabelsFromLayout ? "the model is not one for swipes"
                                        : "the model is not one for handwriting"};
  }
  if (header.frame_width == frame_width) return {};
  return {"the model was trained on other frames than this version makes; train it again"};
}

// The file holds the first `size` bytes of the settings. The rest are 0.
template <typename Settings>
Status read_settings(Bytes file, size_t size, Settings& settings) {
  if (file.size() < sizeof(ModelHeader) + size) return kMalformedModel;
  settings = {};
  std::memcpy(&settings, file.begin() + sizeof(ModelHeader), size);
  return settings.check();
}

}  // namespace

Text written_characters() {
  Text all('~' - ' ' + 1);
  std::iota(all.begin(), all.end(), ' ');
  return all;
}

Status ModelSettings::check() const {
  for (const Status status : {frames.check(), search.check(), reranker.check()}) {
    if (status.failed()) return status;
  }
  return {};
}

Status WritingSettings::check() const {
  return frames.check().failed() ? frames.check() : search.check();
}

Status read_model_settings(Bytes file, ModelSettings& settings, Bytes& coding) {
  ModelHeader header{};
  Status status = read_header(file, kLabelsFromLayout, kFrameWidth, header);
  const size_t size =
      header.seal.version == 1 ? offsetof(ModelSettings, search.beam_depth) : sizeof settings;
  if (!status.failed()) status = read_settings(file, size, settings);
  coding = {};
  if (status.failed() || header.labels != kLabelsOfCoding) return status;
  const uint8_t* const text = file.begin() + sizeof header + size;
  coding = {text, static_cast<size_t>(std::find(text, file.end(), 0) - text)};
  return coding.empty() ? kMalformedModel : Status{};
}

Status read_model_settings(Bytes file, ModelSettings& settings) {
  Bytes coding;
  const Status status = read_model_settings(file, settings, coding);
  if (coding.empty()) return status;
  return {"the model has inputs or labels of its own, which only the Python tools can decode"};
}

Status read_model_settings(Bytes file, WritingSettings& settings) {
  ModelHeader header{};
  const Status status = read_header(file, kLabelsOfAscii, kWritingFrameWidth, header);
  return status.failed() ? status : read_settings(file, sizeof settings, settings);
}

}  // namespace glissando
