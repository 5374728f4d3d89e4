// A word trie, read in place from the bytes of a lexicon file (docs/formats.md).
#pragma once

#include <vector>

#include "base/span.h"
#include "base/status.h"

namespace glissando {

// Costs are negative log probabilities, in these units.
constexpr double kNatsPerCost = 0.1;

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

class Lexicon {
 public:
  static constexpr uint32_t kVersion = 1;
  static constexpr uint32_t kRoot = 0;
  static constexpr uint32_t kNoNode = UINT32_MAX;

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

  // The node that these lower-case code points lead to, or kNoNode.
  uint32_t find(Span<uint32_t> letters) const;
  // The written forms that end at a node, likeliest first.
  Span<Word> words_at(uint32_t node) const;
  // Replaces `text` with the word's code points.
  void spell(const Word& word, std::vector<uint32_t>& text) const;

 private:
  static constexpr uint32_t kBlockSize = 256;

  bool is_sound_trie() const;
  bool has_sound_words() const;
  uint32_t parent(uint32_t index) const;

  Span<Label> labels_;
  Span<uint32_t> blocks_;
  Span<Node> nodes_;  // with one more at the end, which closes the last range of children
  Span<Word> words_;
  Span<uint32_t> spellings_;
};

}  // namespace glissando
