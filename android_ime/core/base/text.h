// Text as code points, and the little that the core must know of Unicode.
#pragma once

#include <optional>
#include <vector>

#include "base/span.h"

namespace glissando {

using Text = std::vector<uint32_t>;
using TextView = Span<uint32_t>;
// The text before a word, if it is known.
using Before = std::optional<TextView>;

// These two cover Latin, Greek and Cyrillic, and leave other characters as they are.
uint32_t lower(uint32_t character);
// The letter whose key serves where a layout has none for this one: u for ü.
uint32_t base_of(uint32_t letter);

// Digits and combining marks count too.
bool is_letter(uint32_t character);
bool is_space(uint32_t character);
bool is_one_of(uint32_t character, const char32_t* all);
inline bool is_digit(uint32_t character) { return '0' <= character && character <= '9'; }
inline bool is_apostrophe(uint32_t character) { return is_one_of(character, U"'’‘ʼ´`"); }

// In lower case, and every apostrophe as the straight one.
uint32_t fold(uint32_t character);
bool equal_but_for_case(TextView a, TextView b);
// Replaces `letters` with what is swiped for `text`: its letters, in lower case.
void take_letters(TextView text, Text& letters);

}  // namespace glissando
