#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace glissando {

// A view of someone else's array: std::span, for C++17.
template <typename T>
class Span {
 public:
  constexpr Span() = default;
  constexpr Span(const T* data, size_t size) : data_(data), size_(size) {}
  // NOLINTNEXTLINE(misc-explicit-constructor): implicit, as std::span is
  Span(const std::vector<T>& all) : data_(all.data()), size_(all.size()) {}

  constexpr const T* begin() const { return data_; }
  constexpr const T* end() const { return data_ + size_; }
  constexpr size_t size() const { return size_; }
  constexpr bool empty() const { return size_ == 0; }
  constexpr const T& operator[](size_t i) const { return data_[i]; }
  constexpr Span slice(size_t first, size_t last) const { return {data_ + first, last - first}; }

 private:
  const T* data_ = nullptr;
  size_t size_ = 0;
};

// How many come before the partition point. Unlike std's, this search has no branch to mispredict.
template <typename T, typename IsBefore>
size_t count_while(Span<T> all, IsBefore is_before) {
  if (all.empty()) return 0;
  size_t first = 0;
  for (size_t size = all.size(); size > 1; size -= size / 2) {
    first += static_cast<size_t>(is_before(all[first + (size / 2) - 1])) * (size / 2);
  }
  return first + static_cast<size_t>(is_before(all[first]));
}

using Bytes = Span<uint8_t>;

// A view of a row-major table with one row a frame.
struct Matrix {
  const float* data = nullptr;
  size_t rows = 0;
  size_t columns = 0;

  const float* row(size_t i) const { return data + (i * columns); }
};

}  // namespace glissando
