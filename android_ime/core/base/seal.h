// The 16 bytes that tell whether a lexicon or model file is ours, current and whole.
#pragma once

#include "base/span.h"
#include "base/status.h"

namespace glissando {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "files are little-endian, used in place");

struct Seal {
  uint32_t magic;
  uint32_t version;
  uint32_t file_size;
  uint32_t checksum;  // CRC-32 of every other byte of the file
};

struct FileKind {
  const char* magic;        // four characters
  uint32_t newest_version;  // every one from 1 is read
  size_t seal_offset;
  const char* if_foreign;
  const char* if_other_version;
};

// zlib's checksum, going on from that of the bytes `before`.
uint32_t crc32(Bytes bytes, uint32_t before = 0);

Status check_seal(Bytes file, const FileKind& kind);

}  // namespace glissando
