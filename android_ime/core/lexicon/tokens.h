// Running text as a lexicon's words. The n-grams are counted and looked up through the same code.
#pragma once

#include "base/text.h"
#include "lexicon/lexicon.h"

namespace glissando {

// Unicode's stand-in for an object. In a context, it is a word that is out of sight.
constexpr uint32_t kUnknownText = 0xFFFC;

// Replaces `pieces` with the words of a text. An empty one stands first, and for each end of a
// sentence. Other punctuation leaves no trace.
void split_words(TextView text, std::vector<TextView>& pieces);

// A word, the end of a sentence, or something unknown.
struct Token {
  uint32_t symbol;
  uint32_t likeliest;     // of the words with the same letters
  const Word* word;       // or null
  bool is_exact = false;  // in its capitals and punctuation too
};

class Tokenizer {
 public:
  // The lexicon must outlive it.
  explicit Tokenizer(const Lexicon& lexicon) : lexicon_(&lexicon) {}

  // The tokens are valid until the next call.
  Span<Token> read(TextView text);
  // The form that `text` most nearly is.
  Token word(TextView text, bool starts_sentence);

 private:
  void add_compound(TextView text);
  Token unknown() const { return {lexicon_->unknown(), lexicon_->unknown(), nullptr}; }

  const Lexicon* lexicon_;
  std::vector<TextView> pieces_;
  std::vector<Token> tokens_;
  Text letters_, form_;
};

// How far the case and the apostrophes of a context's last word are to be believed.
enum class LastWord : uint8_t { kAsTyped, kExact };

// The word n-grams' context after these tokens. A form that is no history of its own is read as
// the likeliest with its letters: ill as I'll.
NGrams::Context context_after(const Lexicon& lexicon, Span<Token> tokens, LastWord last_word);

}  // namespace glissando
