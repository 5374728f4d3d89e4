#include "lexicon/user_words.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace glissando {
namespace {

constexpr int kUsesToLearn = 3;
constexpr size_t kMaxSightings = 1000;
constexpr Status kFull{"there would be more than 200,000 words"};
constexpr std::array<std::u32string_view, 3> kMarks{U"added", U"learnt", U"blocked"};

bool is_separator(uint32_t character) {
  return is_space(character) || is_one_of(character, U",;\"\uFEFF");
}

Status make_word(TextView text, Standing standing, UserWord& word) {
  if (text.size() > UserWords::kMaxLength) return {"a word has at most 64 characters"};
  if (std::any_of(text.begin(), text.end(), is_separator)) {
    return {"a word has no spaces, commas, semicolons or quotation marks"};
  }
  word = {{}, {text.begin(), text.end()}, standing};
  std::replace_if(word.text.begin(), word.text.end(), is_apostrophe, '\'');
  take_letters(text, word.letters);
  return word.letters.empty() ? Status{"a word needs a letter"} : Status{};
}

bool precedes(TextView a, TextView b) {
  return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end(),
                                      [](uint32_t x, uint32_t y) { return fold(x) < fold(y); });
}

bool in_order(const UserWord& a, const UserWord& b) {
  return a.letters != b.letters ? a.letters < b.letters : precedes(a.text, b.text);
}

// Takes the next cell off a line.
TextView take_cell(TextView& line) {
  const uint32_t* first = std::find_if_not(line.begin(), line.end(), is_separator);
  const uint32_t* last = std::find_if(first, line.end(), is_separator);
  line = line.slice(last - line.begin(), line.size());
  return {first, static_cast<size_t>(last - first)};
}

Status read_line(TextView line, std::vector<UserWord>& words) {
  const TextView text = take_cell(line);
  if (text.empty() || (text.size() == 1 && text[0] == '#')) return {};
  const TextView mark = take_cell(line);
  const auto is_mark = [&](std::u32string_view name) {
    return mark.empty() || equal_but_for_case(mark, Text(name.begin(), name.end()));
  };
  const size_t standing = std::find_if(kMarks.begin(), kMarks.end(), is_mark) - kMarks.begin();
  if (standing == kMarks.size() || !take_cell(line).empty()) {
    return {"expected one word, and after it at most `learnt` or `blocked`"};
  }
  if (words.size() == UserWords::kMaxWords) return kFull;
  return make_word(text, static_cast<Standing>(standing), words.emplace_back());
}

}  // namespace

Span<UserWord> UserWords::with_letters(TextView letters) const {
  const UserWord* first = std::partition_point(all().begin(), all().end(), [&](const auto& word) {
    return precedes(word.letters, letters);
  });
  const UserWord* last = std::find_if(
      first, all().end(), [&](const auto& word) { return precedes(letters, word.letters); });
  return {first, static_cast<size_t>(last - first)};
}

const UserWord* UserWords::find(TextView text) const {
  std::array<uint32_t, kMaxLength> letters{};  // not a Text, since every decode calls this
  if (text.size() > letters.size()) return nullptr;
  const size_t count =
      std::copy_if(text.begin(), text.end(), letters.begin(), is_letter) - letters.begin();
  for (const UserWord& word : with_letters({letters.data(), count})) {
    if (equal_but_for_case(word.text, text)) return &word;
  }
  return nullptr;
}

Status UserWords::put(TextView text, Standing standing) {
  UserWord word;
  if (const Status status = make_word(text, standing, word); status.failed()) return status;
  remove(text);
  if (words_.size() == kMaxWords) return kFull;
  const auto place = std::lower_bound(words_.begin(), words_.end(), word, in_order);
  words_.insert(place, std::move(word));
  return {};
}

bool UserWords::remove(TextView text) {
  const UserWord* word = find(text);
  if (word != nullptr) words_.erase(words_.begin() + (word - words_.data()));
  return word != nullptr;
}

bool UserWords::notice(TextView text) {
  // With digits, it may well be a code or a password.
  if (text.empty() || text.size() > kMaxLength || find(text) != nullptr ||
      std::any_of(text.begin(), text.end(), is_digit)) {
    return false;
  }
  Sighting latest{{text.begin(), text.end()}, 1};
  const auto earlier = std::find_if(sightings_.begin(), sightings_.end(), [&](const auto& seen) {
    return equal_but_for_case(seen.text, text);
  });
  if (earlier != sightings_.end()) {
    latest.count += earlier->count;
    // A capital may only have begun a sentence.
    if (lower(earlier->text[0]) == earlier->text[0]) latest.text = earlier->text;
    sightings_.erase(earlier);
  }
  if (latest.count == kUsesToLearn) return !put(latest.text, Standing::kLearnt).failed();
  if (sightings_.size() == kMaxSightings) sightings_.erase(sightings_.begin());
  sightings_.push_back(std::move(latest));
  return false;
}

Status UserWords::read(TextView file, size_t& line) {
  std::vector<UserWord> words;
  line = 0;
  for (size_t at = 0; at < file.size();) {
    const uint32_t* end = std::find_if(file.begin() + at, file.end(), [](uint32_t character) {
      return is_one_of(character, U"\r\n");
    });
    ++line;
    const size_t last = end - file.begin();
    if (const Status status = read_line(file.slice(at, last), words); status.failed())
      return status;
    const bool is_crlf = last + 1 < file.size() && file[last] == '\r' && file[last + 1] == '\n';
    at = last + (is_crlf ? 2 : 1);
  }
  // Of a word's mentions, the last counts.
  words.insert(words.begin(), words_.begin(), words_.end());
  std::vector<const UserWord*> order;
  order.reserve(words.size());
  for (const UserWord& word : words) order.push_back(&word);
  std::sort(order.begin(), order.end(), [](const UserWord* a, const UserWord* b) {
    return in_order(*a, *b) || (!in_order(*b, *a) && a > b);
  });
  std::vector<UserWord> merged;
  for (const UserWord* word : order) {
    if (merged.empty() || in_order(merged.back(), *word)) merged.push_back(*word);
  }
  if (merged.size() > kMaxWords) return kFull;
  words_ = std::move(merged);
  return {};
}

void UserWords::write(Text& file) const {
  file.clear();
  for (const UserWord& word : words_) {
    file.insert(file.end(), word.text.begin(), word.text.end());
    if (word.standing != Standing::kAdded) {
      const std::u32string_view mark = kMarks[static_cast<size_t>(word.standing)];
      file.push_back('\t');
      file.insert(file.end(), mark.begin(), mark.end());
    }
    file.push_back('\n');
  }
}

}  // namespace glissando
