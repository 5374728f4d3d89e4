#include "search/word_paths.h"

namespace glissando {
namespace {

constexpr int kTellingWords = 3;  // of the context, for its language

}  // namespace

WordPaths::WordPaths(const Lexicon& lexicon, const Alphabet& alphabet, bool has_statistics)
    : lexicon_(&lexicon), has_statistics_(has_statistics), tokenizer_(lexicon), expected_(lexicon) {
  columns_.reserve(lexicon.labels().size());
  for (const Label& label : lexicon.labels())
    columns_.push_back(alphabet.column_for(label.lower, label.base));
}

bool WordPaths::fits_alphabet() const {
  constexpr size_t kSamples = 256;
  const Span<Word> words = lexicon_->words();
  size_t with_column = 0;
  for (uint64_t i = 0; i < kSamples; ++i) {
    const Node& end = lexicon_->node(words[i * words.size() / kSamples].node);
    if (columns_[end.label] != Alphabet::kNoColumn) ++with_column;
  }
  return 4 * with_column >= kSamples;
}

int WordPaths::follow(Before context, LastWord last_word) {
  context_ = {};
  previous_.reset();
  backoff_ = 0;
  if (!context || !has_statistics_) return 0;
  const Span<Token> tokens = tokenizer_.read(*context);
  previous_ = tokens[tokens.size() - 1].symbol;
  context_ = context_after(*lexicon_, tokens, last_word);
  backoff_ = lexicon_->word_ngrams().backoff(context_);

  int cost = 0;
  int told = 0;
  for (size_t i = tokens.size(); i-- > 0 && told < kTellingWords;) {
    if (tokens[i].symbol == lexicon_->boundary()) continue;
    cost += tokens[i].word != nullptr ? tokens[i].word->cost() : kForeignWordCost;
    ++told;
  }
  return cost;
}

int WordPaths::cost(uint32_t symbol, const Word& word) const {
  const int plain = has_statistics_ ? word.cost() : 0;
  return language_cost_ + lexicon_->word_ngrams().cost(context_, symbol, plain);
}

}  // namespace glissando
