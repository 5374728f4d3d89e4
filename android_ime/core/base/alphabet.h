// The characters that a network scores, in the order of its columns. The blank's comes after them.
#pragma once

#include <algorithm>

#include "base/text.h"

namespace glissando {

struct Alphabet {
  static constexpr int kNoColumn = -1;

  Text characters;

  // A character's own column, else that of the one that stands in for it: u for ü.
  int column_for(uint32_t character, uint32_t stand_in) const {
    for (const uint32_t wanted : {character, stand_in}) {
      const auto found = std::find_if(characters.begin(), characters.end(),
                                      [&](uint32_t one) { return one == wanted; });
      if (found != characters.end()) return static_cast<int>(found - characters.begin());
    }
    return kNoColumn;
  }

  int column_for(uint32_t character) const {
    const int column = column_for(character, lower(character));
    return column != kNoColumn ? column : column_for(base_of(lower(character)), character);
  }

  // Whether the same keys spell both, as they do It's and its, or schön and schon.
  bool has_same_keys(TextView a, TextView b) const {
    const uint32_t* other = b.begin();
    for (const uint32_t character : a) {
      if (!is_letter(character)) continue;
      other = std::find_if(other, b.end(), is_letter);
      if (other == b.end() || column_for(character) != column_for(*other)) return false;
      ++other;
    }
    return std::none_of(other, b.end(), is_letter);
  }
};

}  // namespace glissando
