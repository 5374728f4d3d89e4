"""Relinks a 64-bit library of the APK so that Linux loads it. Its code is untouched.

LiteRT's Java `Interpreter` has no native library for desktops. With this, tests run the very
classes and kernels that the APK holds.

Usage: port.py ANDROID_LIBRARY OUTPUT
"""

import sys

from lief import ELF

TAG = ELF.DynamicEntry.TAG
# bionic.cc has these with a prefix, since glibc's functions of the same name mean something else.
RENAMED = {"fflush", "sysconf"}


def unpack_relocations(library: ELF.Binary, table: ELF.DynamicEntry) -> None:
    """Android packs them in a format that glibc does not read."""
    packed = [(r.address, r.type, r.addend, r.symbol) for r in library.dynamic_relocations]
    library.add(ELF.DynamicEntry(TAG.RELA, table.value))
    library.add(ELF.DynamicEntry(TAG.RELASZ, 0))
    library.remove(TAG.ANDROID_RELA)
    library.remove(TAG.ANDROID_RELASZ)
    for address, kind, addend, symbol in packed:
        relocation = ELF.Relocation(address, kind, ELF.Relocation.ENCODING.RELA)
        relocation.addend = addend
        if symbol:
            relocation.symbol = symbol
        library.add_dynamic_relocation(relocation)


def link_to_glibc(library: ELF.Binary) -> None:
    for name in list(map(str, library.libraries)):
        library.remove_version_requirement(name)
        library.remove_library(name)
    for name in ("libbionic.so", "libm.so.6", "libc.so.6"):
        library.add_library(name)
    library.add(ELF.DynamicEntryRunPath("$ORIGIN"))
    for symbol in library.imported_symbols:
        name = str(symbol.name)
        if name in RENAMED:
            symbol.name = f"bionic_{name}"
        elif name.startswith(("gl", "egl")):  # Only the GPU delegate would call them.
            symbol.binding = ELF.Symbol.BINDING.WEAK


if __name__ == "__main__":
    source, output = sys.argv[1:]
    library = ELF.parse(source)
    assert library, f"{source} is no shared library"
    if table := library.get(TAG.ANDROID_RELA):
        unpack_relocations(library, table)
    link_to_glibc(library)
    library.write(output)
