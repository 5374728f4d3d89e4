#include "search/text_statistics.h"

#include <algorithm>

namespace glissando {
namespace {

constexpr uint32_t kNoSymbol = UINT32_MAX;

void remember(TextStatistics::State& state, uint32_t symbol) {
  state.recent = {symbol, state.recent[0], state.recent[1], state.recent[2]};
}

}  // namespace

const NGrams::Context& TextStatistics::context_of(const NGrams& ngrams, const State& state) const {
  if (last_recent_ != state.recent) {
    last_recent_ = state.recent;
    last_context_ = ngrams.context({state.recent.data(), state.recent.size()});
  }
  return last_context_;
}

TextStatistics::State TextStatistics::start() const {
  const uint32_t boundary = kind_ == Statistics::kWords ? lexicon_->boundary() : label_count();
  return {{boundary, kNoSymbol, kNoSymbol, kNoSymbol}, Lexicon::kTrunk, 0};
}

int TextStatistics::add(State& state, uint32_t character) const {
  if (kind_ == Statistics::kNone) return 0;
  if (is_apostrophe(character)) return flat_cost_;
  if (!is_letter(character)) return end_word(state) + flat_cost_;
  return kind_ == Statistics::kWords ? add_to_word(state, lower(character))
                                     : add_to_spelling(state, lower(character));
}

int TextStatistics::add_to_spelling(State& state, uint32_t letter) const {
  const Span<Label> labels = lexicon_->labels();
  const size_t index = count_while(labels, [&](const Label& one) { return one.lower < letter; });
  const bool is_known = index < labels.size() && labels[index].lower == letter;
  const uint32_t symbol = is_known ? static_cast<uint32_t>(index) : kNoSymbol;
  const NGrams& ngrams = lexicon_->character_ngrams();
  const int cost = ngrams.cost(context_of(ngrams, state), symbol, flat_cost_);
  remember(state, symbol);
  return cost;
}

// A word is paid for in advance, by the likeliest that it can still become.
int TextStatistics::add_to_word(State& state, uint32_t letter) const {
  if (state.word.node == Lexicon::kNoNode) return flat_cost_;
  state.word = lexicon_->find({&letter, 1}, state.word);
  if (state.word.node == Lexicon::kNoNode) return kUnknownWordCost + flat_cost_;
  const NGrams& ngrams = lexicon_->word_ngrams();
  const int before = state.paid;
  state.paid =
      ngrams.lowest_cost(context_of(ngrams, state), state.word.first, lexicon_->last(state.word),
                         lexicon_->node(state.word.node).look_ahead());
  return state.paid - before;
}

int TextStatistics::end_spelling(State& state) const {
  if (state.recent[0] == label_count()) return 0;
  const NGrams& ngrams = lexicon_->character_ngrams();
  const int cost = ngrams.cost(context_of(ngrams, state), label_count(), flat_cost_);
  state = start();
  return cost;
}

int TextStatistics::end_word(State& state) const {
  if (kind_ == Statistics::kCharacters) return end_spelling(state);
  if (state.word.node == Lexicon::kRoot) return 0;
  const NGrams& ngrams = lexicon_->word_ngrams();
  const NGrams::Context context = context_of(ngrams, state);
  const Span<Word> forms = lexicon_->words_at(state.word.node);
  int rest = state.word.node == Lexicon::kNoNode ? 0 : kUnknownWordCost;
  for (size_t i = 0; i < forms.size(); ++i) {
    const uint32_t symbol = lexicon_->symbol(state.word, forms, i);
    const int owed = ngrams.cost(context, symbol, forms[i].cost()) - state.paid;
    rest = i == 0 ? owed : std::min(rest, owed);
  }
  remember(state, forms.empty() ? kNoSymbol : lexicon_->symbol(state.word, forms, 0));
  state.word = Lexicon::kTrunk;
  state.paid = 0;
  return rest;
}

}  // namespace glissando
