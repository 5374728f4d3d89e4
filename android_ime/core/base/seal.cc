#include "base/seal.h"

#include <array>
#include <cstring>

namespace glissando {
namespace {

// Table k holds the CRC of a byte followed by k zeros, so that eight bytes go in one step.
constexpr auto kCrcTables = [] {
  std::array<std::array<uint32_t, 256>, 8> tables{};
  for (uint32_t byte = 0; byte < 256; ++byte) {
    uint32_t crc = byte;
    for (auto& table : tables) {
      for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) * 0xEDB88320);
      table[byte] = crc;
    }
  }
  return tables;
}();

}  // namespace

uint32_t crc32(Bytes bytes, uint32_t before) {
  uint32_t crc = ~before;
  size_t i = 0;
  for (; i + 8 <= bytes.size(); i += 8) {
    uint64_t word = 0;
    std::memcpy(&word, &bytes[i], sizeof word);
    word ^= crc;
    crc = 0;
    for (size_t k = 0; k < 8; ++k) crc ^= kCrcTables[7 - k][(word >> (8 * k)) & 0xFF];
  }
  for (; i < bytes.size(); ++i) crc = (crc >> 8) ^ kCrcTables[0][(crc ^ bytes[i]) & 0xFF];
  return ~crc;
}

Status check_seal(Bytes file, const FileKind& kind) {
  constexpr Status kTruncated{"the file is truncated; copy or build it again"};
  const size_t body = kind.seal_offset + sizeof(Seal);
  if (file.size() < body) return kTruncated;

  Seal seal{};
  std::memcpy(&seal, &file[kind.seal_offset], sizeof seal);
  if (std::memcmp(&seal.magic, kind.magic, sizeof seal.magic) != 0) return {kind.if_foreign};
  if (seal.version == 0 || seal.version > kind.newest_version) return {kind.if_other_version};
  if (file.size() < seal.file_size) return kTruncated;

  const uint32_t head = crc32(file.slice(0, body - sizeof seal.checksum));
  if (crc32(file.slice(body, file.size()), head) != seal.checksum) {
    return {"the file is damaged (wrong checksum); copy or build it again"};
  }
  return {};
}

}  // namespace glissando
