#include "lexicon/tokens.h"

#include <algorithm>

namespace glissando {
namespace {

bool is_hyphen_or_dot(uint32_t character) { return is_one_of(character, U"-‐‑."); }
bool is_joiner(uint32_t character) {
  return is_apostrophe(character) || is_hyphen_or_dot(character) ||
         is_one_of(character, U"\u200C\u200D");
}
bool ends_sentence(uint32_t character) { return is_one_of(character, U"\n\r.!?…؟।\u2029"); }

// Where the letters from `start` end, with single joiners between them: mother-in-law's.
size_t end_of_compound(TextView text, size_t start) {
  size_t end = start;
  while (end < text.size() &&
         (is_letter(text[end]) ||
          (end + 1 < text.size() && is_joiner(text[end]) && is_letter(text[end + 1])))) {
    ++end;
  }
  return end;
}

enum Likeness : uint8_t { kUnlike, kSameLetters, kOtherCase, kSame };

Likeness compare(TextView text, TextView form, bool starts_sentence) {
  if (!equal_but_for_case(text, form)) {
    return std::any_of(text.begin(), text.end(), is_hyphen_or_dot) ? kUnlike : kSameLetters;
  }
  const size_t skip = starts_sentence ? 1 : 0;
  const auto same = [](uint32_t a, uint32_t b) { return a == b || is_apostrophe(a); };
  return std::equal(text.begin() + skip, text.end(), form.begin() + skip, same) ? kSame
                                                                                : kOtherCase;
}

}  // namespace

void split_words(TextView text, std::vector<TextView>& pieces) {
  pieces.assign(1, {});
  for (size_t at = 0; at < text.size();) {
    const size_t end = is_letter(text[at]) ? end_of_compound(text, at) : at + 1;
    if (is_letter(text[at]) || text[at] == kUnknownText) pieces.push_back(text.slice(at, end));
    if (ends_sentence(text[at]) && !pieces.back().empty()) pieces.emplace_back();
    at = end;
  }
}

Span<Token> Tokenizer::read(TextView text) {
  tokens_.clear();
  split_words(text, pieces_);
  for (const TextView piece : pieces_) {
    if (piece.empty()) {
      tokens_.push_back({lexicon_->boundary(), lexicon_->boundary(), nullptr});
    } else {
      add_compound(piece);
    }
  }
  return tokens_;
}

// One word if the lexicon has it, else its parts.
void Tokenizer::add_compound(TextView text) {
  const auto add = [&](TextView part) {
    tokens_.push_back(word(part, tokens_.back().symbol == lexicon_->boundary()));
  };
  add(text);
  if (tokens_.back().word != nullptr || std::none_of(text.begin(), text.end(), is_joiner)) return;
  tokens_.pop_back();
  for (size_t at = 0; at < text.size();) {
    const size_t end = std::find_if(text.begin() + at, text.end(), is_joiner) - text.begin();
    add(text.slice(at, end));
    at = end + 1;
  }
}

Token Tokenizer::word(TextView text, bool starts_sentence) {
  take_letters(text, letters_);
  const Branch branch = lexicon_->find(letters_);
  const Span<Word> forms = lexicon_->words_at(branch.node);
  Token token = unknown();
  Likeness best = kUnlike;
  for (size_t i = 0; i < forms.size() && best != kSame; ++i) {
    lexicon_->spell(forms[i], form_);
    const Likeness likeness = compare(text, form_, starts_sentence);
    if (likeness <= best) continue;
    best = likeness;
    token = {lexicon_->symbol(branch, forms, i), lexicon_->symbol(branch, forms, 0), &forms[i],
             best == kSame};
  }
  return token;
}

NGrams::Context context_after(const Lexicon& lexicon, Span<Token> tokens, LastWord last_word) {
  const NGrams& ngrams = lexicon.word_ngrams();
  const auto is_history = [&](uint32_t symbol) { return ngrams.context({&symbol, 1}).size > 1; };
  const uint32_t exact = lexicon.exactly(tokens[tokens.size() - 1].symbol);
  if (last_word == LastWord::kExact && is_history(exact)) return ngrams.context({&exact, 1});

  std::array<uint32_t, NGrams::kMaxOrder - 1> recent{};
  size_t count = 0;
  while (count < std::min(tokens.size(), recent.size())) {
    const Token& token = tokens[tokens.size() - 1 - count];
    recent[count++] = is_history(token.symbol) ? token.symbol : token.likeliest;
    if (token.symbol == lexicon.boundary()) break;
  }
  return ngrams.context({recent.data(), count});
}

}  // namespace glissando
