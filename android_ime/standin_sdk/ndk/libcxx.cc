// The part of libc++ that the core needs and that is not in its headers.
#include <algorithm>
#include <cstdlib>

void* operator new(size_t size) {
  void* memory = std::malloc(std::max<size_t>(size, 1));
  if (memory == nullptr) std::abort();
  return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t) noexcept { std::free(memory); }

#ifdef _LIBCPP_VERSION
void std::__libcpp_verbose_abort(const char*, ...) noexcept { std::abort(); }
#endif
