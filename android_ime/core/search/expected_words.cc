#include "search/expected_words.h"

#include <algorithm>

namespace glissando {

uint32_t ExpectedWords::root(const NGrams::Context& context) {
  // A live preview decodes many times after one context.
  const bool is_same = context.size == context_.size && context.histories == context_.histories;
  if (is_same && !twigs_.empty()) return kRoot;
  context_ = context;
  twigs_.resize(kRoot);
  lexicon_->word_ngrams().list(context_, words_);
  twigs_.push_back({kUnexpected, 0, Lexicon::kTrunk, 0, static_cast<uint32_t>(words_.size())});
  unfold(kRoot);
  for (size_t child = kRoot + 1; child < twigs_.size(); ++child) {
    twigs_[kRoot].lowest_cost = std::min(twigs_[kRoot].lowest_cost, twigs_[child].lowest_cost);
  }
  return kRoot;
}

uint32_t ExpectedWords::symbol(uint32_t twig, Span<Word> forms, size_t index) const {
  const Twig& at = twigs_[twig];
  return at.first == at.last ? lexicon_->unknown() : lexicon_->symbol(at.branch, forms, index);
}

// A branch's symbols are those of its children in their order, and then its own.
void ExpectedWords::unfold(uint32_t twig) {
  twigs_[twig].first_child = static_cast<uint32_t>(twigs_.size());
  const Twig parent = twigs_[twig];
  uint32_t first = parent.first;
  const uint32_t end = lexicon_->first_child(parent.branch.node + 1);
  for (uint32_t child = lexicon_->first_child(parent.branch.node); child < end; ++child) {
    add(lexicon_->branch(parent.branch, child), first, parent.last);
    first = twigs_.back().last;
  }
}

void ExpectedWords::add(Branch branch, uint32_t first, uint32_t limit) {
  const uint32_t end = lexicon_->last(branch);
  int lowest = kUnexpected;
  uint32_t last = first;
  for (; last < limit && words_[last].symbol < end; ++last) {
    lowest = std::min(lowest, words_[last].cost);
  }
  twigs_.push_back({lowest, first < last ? kFolded : 0, branch, first, last});
}

}  // namespace glissando
