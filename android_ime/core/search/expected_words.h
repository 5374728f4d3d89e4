// The words that a context expects, as twigs of the lexicon's trie. A twig's children are found
// when they are first asked for, and then kept, since a search asks again at every frame.
#pragma once

#include <vector>

#include "lexicon/lexicon.h"

namespace glissando {

class ExpectedWords {
 public:
  // The lexicon must outlive it.
  explicit ExpectedWords(const Lexicon& lexicon) : lexicon_(&lexicon) {}

  // The twigs of another context are void after this.
  uint32_t root(const NGrams::Context& context);
  // The others follow it, one for each child of the twig's node.
  uint32_t first_child(uint32_t twig) {
    if (twigs_[twig].first_child == kFolded) unfold(twig);
    return twigs_[twig].first_child;
  }
  // Of the expected words at or below it; huge if there are none.
  int lowest_cost(uint32_t twig) const { return twigs_[twig].lowest_cost; }
  // Of one of the `forms` at the twig's node. It may be unknown() for one that is not expected.
  uint32_t symbol(uint32_t twig, Span<Word> forms, size_t index) const;

 private:
  // The twigs before the root are bare, and are the children of every bare twig.
  static constexpr uint32_t kRoot = UINT8_MAX;
  static constexpr uint32_t kFolded = UINT32_MAX;
  static constexpr int kUnexpected = INT16_MAX;

  struct Twig {
    int lowest_cost = kUnexpected;
    uint32_t first_child = 0;
    Branch branch{};
    uint32_t first = 0, last = 0;  // in words_
  };

  void unfold(uint32_t twig);
  // Adds the twig of a branch, whose words begin at `first`, and end at `limit` or before it.
  void add(Branch branch, uint32_t first, uint32_t limit);

  const Lexicon* lexicon_;
  NGrams::Context context_;
  std::vector<Expected> words_;  // by symbol
  std::vector<Twig> twigs_;
};

}  // namespace glissando
