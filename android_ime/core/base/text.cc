#include "base/text.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace glissando {
namespace {

// `from` is sorted. A test holds both mappings to Python's Unicode tables.
struct Mapping {
  std::u32string_view from, to;

  uint32_t operator()(uint32_t character) const {
    const auto* found = std::lower_bound(from.data(), from.data() + from.size(), character);
    const size_t index = found - from.data();
    return index < from.size() && *found == character ? to[index] : character;
  }
};

constexpr Mapping kLowerCase{
    U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĀĂĄĆĈĊČĎĐĒĔĖĘĚĜĞĠĢĤĦĨĪĬĮİĲĴĶĹĻĽĿŁŃŅŇŊŌŎŐŒŔŖŘŚŜŞŠŢŤ"
    U"ŦŨŪŬŮŰŲŴŶŸŹŻŽƠƯȘȚΆΈΉΊΌΎΏΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏАБВГДЕЖЗИЙКЛМН"
    U"ОПРСТУФХЦЧШЩЪЫЬЭЮЯҐẞẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊỌỎỐỒỔỖỘỚỜỞỠỢỤỦỨỪỬỮỰỲỴỶỸ",
    U"àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįiĳĵķĺļľŀłńņňŋōŏőœŕŗřśŝşšţť"
    U"ŧũūŭůűųŵŷÿźżžơưșțάέήίόύώαβγδεζηθικλμνξοπρστυφχψωϊϋѐёђѓєѕіїјљњћќѝўџабвгдежзийклмн"
    U"опрстуфхцчшщъыьэюяґßạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ"};

constexpr Mapping kBase{
    U"ßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįıĵķĺļľłńņňōŏőœŕŗřśŝşšţťũ"
    U"ūŭůűųŵŷźżžơưșțΐάέήίΰςϊϋόύώйъѐёѓїќѝўạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ",
    U"saaaaaaaceeeeiiiidnoooooouuuuytyaaaccccddeeeeegggghhiiiiijkllllnnnoooorrrssssttu"
    U"uuuuuwyzzzoustιαεηιυσιυουωиьеегікиуaaaaaaaaaaaaeeeeeeeeiioooooooooooouuuuuuuyyyy"};

struct Range {
  uint32_t first, last;
};

// Punctuation, spaces, symbols and emoji beyond ASCII.
constexpr std::array<Range, 15> kNotLetters{{{0x80, 0xBF},
                                             {0xD7, 0xD7},
                                             {0xF7, 0xF7},
                                             {0x2BC, 0x2BC},
                                             {0x5BE, 0x5BE},
                                             {0x5F3, 0x5F4},
                                             {0x600, 0x60F},
                                             {0x61B, 0x61F},
                                             {0x6D4, 0x6D4},
                                             {0x964, 0x965},
                                             {0x2000, 0x2BFF},
                                             {0x2E00, 0x303F},
                                             {0xD800, 0xF8FF},
                                             {0xFE00, 0xFFFF},
                                             {0x1F000, UINT32_MAX}}};

}  // namespace

uint32_t lower(uint32_t character) {
  if (character >= 0x80) return kLowerCase(character);
  return 'A' <= character && character <= 'Z' ? character + ('a' - 'A') : character;
}

uint32_t base_of(uint32_t letter) { return letter < 0x80 ? letter : kBase(letter); }

bool is_letter(uint32_t character) {
  if (character < 0x80) return is_digit(character) || lower(character) - 'a' < 26;
  return std::none_of(kNotLetters.begin(), kNotLetters.end(), [&](const Range& range) {
    return range.first <= character && character <= range.last;
  });
}

bool is_one_of(uint32_t character, const char32_t* all) {
  while (*all != 0 && *all != character) ++all;
  return *all != 0;
}

bool is_space(uint32_t character) {
  return character <= ' ' || is_one_of(character, U"\u0085\u00A0\u2009\u2028\u2029\u202F\u3000");
}

uint32_t fold(uint32_t character) { return is_apostrophe(character) ? '\'' : lower(character); }

bool equal_but_for_case(TextView a, TextView b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](uint32_t x, uint32_t y) { return fold(x) == fold(y); });
}

void take_letters(TextView text, Text& letters) {
  letters.clear();
  for (const uint32_t character : text) {
    if (is_letter(character)) letters.push_back(lower(character));
  }
}

}  // namespace glissando
