// A word trie and its statistics, read in place from the bytes of a lexicon file (docs/formats.md).
#pragma once

#include <cmath>
#include <vector>

#include "base/status.h"
#include "base/text.h"
#include "lexicon/ngrams.h"

namespace glissando {

// Costs are negative log probabilities, in these units.
constexpr double kNatsPerCost = 0.1;

inline int cost_of_chance(double chance) {
  return static_cast<int>(std::lround(-std::log(chance) / kNatsPerCost));
}

// A letter, as code points.
struct Label {
  uint32_t lower, upper;
  uint32_t base;  // the key to use where the layout has none for it: u for ü
};

// Nodes lie in breadth-first order, so that siblings are neighbours.
struct Node {
  uint8_t label;
  uint8_t summary;
  uint16_t child_offset;  // from the first child of its block

  bool ends_word() const { return (summary & 1) != 0; }
  // No word at or below this node costs less.
  uint8_t look_ahead() const { return summary & 0xFE; }
};

// One written form of a path.
struct Word {
  uint32_t node;
  uint32_t details;

  uint8_t cost() const { return details & 0xFF; }
  bool is_offensive() const { return (details & 0x100) != 0; }
  uint32_t spelling() const { return details >> 10; }
};

// A node, with the first symbol of the words at or below it. Symbols number the words depth
// first, a node's own after its children's, so that each branch's are one range.
struct Branch {
  uint32_t node, first;
};

class Lexicon {
 public:
  static constexpr uint32_t kVersion = 2;
  static constexpr uint32_t kRoot = 0;
  static constexpr uint32_t kNoNode = UINT32_MAX;
  static constexpr Branch kTrunk{kRoot, 0};

  // `file` must outlive the lexicon. After success, no call can read outside it.
  Status open(Bytes file);

  Span<Label> labels() const { return labels_; }
  Span<Word> words() const { return words_; }
  uint32_t node_count() const { return static_cast<uint32_t>(nodes_.size() - 1); }
  const Node& node(uint32_t index) const { return nodes_[index]; }
  // A node's children run from here to the next node's first child.
  uint32_t first_child(uint32_t index) const {
    return blocks_[index / kBlockSize] + nodes_[index].child_offset;
  }

  Branch branch(Branch parent, uint32_t child) const {
    return {child, parent.first + words_from_[first_child(parent.node)] - words_from_[child]};
  }
  // The symbol after a branch's last.
  uint32_t last(Branch branch) const {
    return branch.first + words_from_[branch.node] - words_from_[branch.node + 1];
  }
  // `forms` are all the words at the branch's node.
  uint32_t symbol(Branch branch, Span<Word> forms, size_t index) const {
    return static_cast<uint32_t>(last(branch) - forms.size() + index);
  }
  // The symbols for the start or the end of a sentence, and for a word that is not here.
  uint32_t boundary() const { return static_cast<uint32_t>(words_.size()); }
  uint32_t unknown() const { return boundary() + 1; }
  // As a history, a word's own symbol may stand for all forms of its letters. This one never does.
  uint32_t exactly(uint32_t symbol) const { return unknown() + 1 + symbol; }

  // Where these lower-case letters lead. The node is kNoNode if nowhere.
  Branch find(TextView letters, Branch from = kTrunk) const;
  // Whether some word has these lower-case letters, once any of its accents are left off.
  bool has_but_for_accents(TextView letters, uint32_t from = kRoot) const;
  // The written forms that end at a node, likeliest first.
  Span<Word> words_at(uint32_t node) const;
  // Replaces `text` with the word's code points.
  void spell(const Word& word, Text& text) const;

  // Their symbols are those of the words, and the boundary.
  const NGrams& word_ngrams() const { return word_ngrams_; }
  // Their symbols are the labels' indices, and one more for the start or the end of a word.
  const NGrams& character_ngrams() const { return character_ngrams_; }
  // Whether these lower-case letters are a known misspelling.
  bool is_misspelling(TextView letters) const;

 private:
  static constexpr uint32_t kBlockSize = 256;

  bool take_statistics(Bytes& rest);
  void count_words();
  bool is_sound_trie() const;
  bool has_sound_words() const;
  uint32_t parent(uint32_t index) const;

  Span<Label> labels_;
  Span<uint32_t> blocks_;
  Span<Node> nodes_;  // with one more at the end, which closes the last range of children
  Span<Word> words_;
  Span<uint32_t> spellings_;
  NGrams word_ngrams_, character_ngrams_;
  Span<uint32_t> misspellings_;  // the checksums of their letters, sorted
  // By node: the words at or below it, summed with those of all later nodes, modulo 2^32.
  std::vector<uint32_t> words_from_;
};

}  // namespace glissando
