"""The magic, version, size and checksum that lexicon and model files carry."""

import struct
import zlib

SEAL_SIZE = 16


def seal(magic: bytes, version: int, body: bytes, *, head: bytes = b"") -> bytes:
    """A whole file: `head`, the seal, then `body`."""
    head += struct.pack("<4sII", magic, version, len(head) + SEAL_SIZE + len(body))
    return head + struct.pack("<I", zlib.crc32(body, zlib.crc32(head))) + body
