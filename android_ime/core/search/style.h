// How a word is written, apart from its letters: its capitals, and the marks inside it.
#pragma once

#include <algorithm>

#include "base/text.h"

namespace glissando {

class Style {
 public:
  static Style of(TextView word) {
    Style style;
    for (const uint32_t character : word) style.add(character);
    return style;
  }

  void add(uint32_t character) {
    if (is_digit(character)) return;
    const uint32_t bit = 1U << std::min(letters_, kLastBit);
    if (!is_letter(character)) {
      marks_ |= bit;
      return;
    }
    if (lower(character) != character) capitals_ |= bit;
    all_ |= bit;
    ++letters_;
  }

  bool has_marks_of(Style other) const { return marks_ == other.marks_; }
  bool has_capitals_of(Style other) const { return capitals_ == other.capitals_; }
  uint32_t letters() const { return letters_; }
  bool is_lower() const { return capitals_ == 0; }
  bool is_title() const { return capitals_ == 1; }
  bool is_upper() const { return letters_ > 1 && capitals_ == all_; }
  bool is_mixed() const { return !is_lower() && !is_title() && !is_upper(); }

 private:
  static constexpr uint32_t kLastBit = 31;  // shared by all later letters

  uint32_t letters_ = 0;
  uint32_t all_ = 0, capitals_ = 0, marks_ = 0;  // a bit for each letter; a mark has the next one's
};

}  // namespace glissando
