// The words that a user has added, taught by typing them, or blocked.
#pragma once

#include <vector>

#include "base/status.h"
#include "base/text.h"

namespace glissando {

enum class Standing : uint8_t { kAdded, kLearnt, kBlocked };

struct UserWord {
  Text letters, text;
  Standing standing;
};

// Words that differ only in case are one word here.
class UserWords {
 public:
  static constexpr size_t kMaxLength = 64;
  static constexpr size_t kMaxWords = 200'000;

  // Sorted by their letters, which makes them a trie.
  Span<UserWord> all() const { return words_; }
  Span<UserWord> with_letters(TextView letters) const;
  const UserWord* find(TextView text) const;

  Status put(TextView text, Standing standing);
  // Tells whether the word was there.
  bool remove(TextView text);
  // Counts one use of a word that no lexicon has, and tells whether it is learnt by that.
  bool notice(TextView text);

  // Adds the words of a file (docs/formats.md): all, or on failure none, with `line` at fault.
  Status read(TextView file, size_t& line);
  void write(Text& file) const;

 private:
  struct Sighting {
    Text text;
    int count;
  };

  std::vector<UserWord> words_;
  std::vector<Sighting> sightings_;  // oldest first; never written, since any may be a secret
};

}  // namespace glissando
