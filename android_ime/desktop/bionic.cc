// What LiteRT's Android library imports and glibc lacks (see port.py).
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdarg>
#include <cstdio>
#include <cstring>

// NOLINTBEGIN(bugprone-reserved-identifier,misc-use-internal-linkage): Android chose the names
extern "C" {

// The standard streams. LiteRT only flushes them.
std::array<char, 512> __sF;
int bionic_fflush(void*) { return fflush(nullptr); }

int* __errno() { return &errno; }
int __system_property_get(const char*, char* value) { return *value = 0; }
char* __strchr_chk(char* text, int wanted, size_t) { return strchr(text, wanted); }
char* __gnu_strerror_r(int error, char* text, size_t size) { return strerror_r(error, text, size); }
char* __strncpy_chk2(char* to, const char* from, size_t size, size_t, size_t) {
  return strncpy(to, from, size);
}
ssize_t __write_chk(int file, const void* data, size_t size, size_t) {
  return write(file, data, size);
}

void android_set_abort_message(const char* text) { fputs(text, stderr); }
int __android_log_write(int, const char*, const char* text) { return fputs(text, stderr); }
int __android_log_vprint(int, const char*, const char* format, va_list arguments) {
  return vfprintf(stderr, format, arguments);
}

long bionic_sysconf(int name) {
  switch (name) {
    case 0x27:
    case 0x28:
      return sysconf(_SC_PAGESIZE);
    case 0x60:
    case 0x61:
      return sysconf(_SC_NPROCESSORS_ONLN);
    default:
      return -1;
  }
}

}  // extern "C"
// NOLINTEND(bugprone-reserved-identifier,misc-use-internal-linkage)
