#include "lexicon/lexicon.h"

#include <algorithm>

#include "base/seal.h"

namespace glissando {
namespace {

constexpr FileKind kLexiconFile{
    "GLEX", Lexicon::kVersion, 0,
    "not a Glissando lexicon; make one with `glissando lexicon build`",
    "the lexicon has another format version; update Glissando, or build the lexicon again"};
constexpr Status kMalformedLexicon{"the lexicon's contents are malformed; build it again"};

struct LexiconHeader {
  Seal seal;
  uint32_t labels, blocks, nodes, words, spellings;
};

struct StatisticsHeader {
  uint32_t word_histories, word_successors, character_histories, character_successors, misspellings;
};

// A spelling is read from the word's end. Any other value is a code point to write as it is.
enum SpellingCode : uint8_t { kEnd, kLower, kUpper, kSkip };

bool is_code_point(uint32_t value) {
  return value < 0xD800 || (0xDFFF < value && value < 0x110000);
}

template <typename T>
bool take(Bytes& rest, uint32_t count, Span<T>& section) {
  if (count > rest.size() / sizeof(T)) return false;
  section = {reinterpret_cast<const T*>(rest.begin()), count};
  rest = rest.slice(count * sizeof(T), rest.size());
  return true;
}

bool take(Bytes& rest, uint32_t history_count, uint32_t successor_count, NGrams& ngrams) {
  Span<History> histories;
  Span<Successor> successors;
  if (!take(rest, history_count, histories) || !take(rest, successor_count, successors))
    return false;
  ngrams = {histories, successors};
  return true;
}

}  // namespace

Status Lexicon::open(Bytes file) {
  if (const Status status = check_seal(file, kLexiconFile); status.failed()) return status;
  if (reinterpret_cast<uintptr_t>(file.begin()) % alignof(LexiconHeader) != 0) {
    return {"the lexicon's bytes are not aligned to 4 in memory"};
  }
  Span<LexiconHeader> header;
  const bool sound = take(file, 1, header) && take(file, header[0].labels, labels_) &&
                     take(file, header[0].blocks, blocks_) && take(file, header[0].nodes, nodes_) &&
                     take(file, header[0].words, words_) &&
                     take(file, header[0].spellings, spellings_) &&
                     (header[0].seal.version == 1 || take_statistics(file)) && file.empty() &&
                     is_sound_trie() && has_sound_words();
  if (!sound) return kMalformedLexicon;
  count_words();
  return {};
}

bool Lexicon::take_statistics(Bytes& rest) {
  Span<StatisticsHeader> header;
  return take(rest, 1, header) &&
         take(rest, header[0].word_histories, header[0].word_successors, word_ngrams_) &&
         take(rest, header[0].character_histories, header[0].character_successors,
              character_ngrams_) &&
         take(rest, header[0].misspellings, misspellings_) && word_ngrams_.is_sound(boundary()) &&
         character_ngrams_.is_sound(static_cast<uint32_t>(labels_.size()));
}

// The children of all nodes from one on are again all nodes from one on, so one pass does it.
void Lexicon::count_words() {
  words_from_.assign(nodes_.size(), 0);
  for (const Word& word : words_) ++words_from_[word.node];
  uint32_t at_later_nodes = 0;
  for (uint32_t i = node_count(); i-- > 0;) {
    at_later_nodes += words_from_[i];
    words_from_[i] = at_later_nodes + words_from_[first_child(i)];
  }
}

// Children follow their parent, and the ranges of children tile all nodes but the root.
bool Lexicon::is_sound_trie() const {
  if (labels_.size() > UINT8_MAX || nodes_.size() < 2 ||
      blocks_.size() != (nodes_.size() + kBlockSize - 1) / kBlockSize) {
    return false;
  }
  for (uint32_t i = 0; i < node_count(); ++i) {
    const uint32_t first = first_child(i);
    const uint32_t last = first_child(i + 1);
    if (first <= i || last < first || last - first > labels_.size() ||
        nodes_[i].label >= labels_.size()) {
      return false;
    }
  }
  for (size_t i = 0; i < nodes_.size(); i += kBlockSize) {
    if (nodes_[i].child_offset != 0) return false;
  }
  return first_child(kRoot) == 1 && first_child(node_count()) == node_count();
}

bool Lexicon::has_sound_words() const {
  uint32_t before = 1;
  for (const Word& word : words_) {
    if (word.node < before || word.node >= node_count() || word.spelling() >= spellings_.size()) {
      return false;
    }
    before = word.node;
  }
  const auto is_letter = [](const Label& label) {
    return is_code_point(label.lower) && is_code_point(label.upper) && is_code_point(label.base);
  };
  return !words_.empty() && spellings_[spellings_.size() - 1] == kEnd &&
         std::all_of(spellings_.begin(), spellings_.end(), is_code_point) &&
         std::all_of(labels_.begin(), labels_.end(), is_letter);
}

Branch Lexicon::find(TextView letters, Branch from) const {
  for (const uint32_t letter : letters) {
    const Span<Node> children = nodes_.slice(first_child(from.node), first_child(from.node + 1));
    const Node* child = std::find_if(children.begin(), children.end(), [&](const Node& node) {
      return labels_[node.label].lower == letter;
    });
    if (child == children.end()) return {kNoNode, 0};
    from = branch(from, static_cast<uint32_t>(child - nodes_.begin()));
  }
  return from;
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a word is long
bool Lexicon::has_but_for_accents(TextView letters, uint32_t from) const {
  if (letters.empty()) return nodes_[from].ends_word();
  for (uint32_t child = first_child(from); child < first_child(from + 1); ++child) {
    const Label& label = labels_[nodes_[child].label];
    if ((label.lower == letters[0] || label.base == letters[0]) &&
        has_but_for_accents(letters.slice(1, letters.size()), child)) {
      return true;
    }
  }
  return false;
}

Span<Word> Lexicon::words_at(uint32_t node) const {
  if (node == kNoNode) return {};
  const auto words_before = [&](uint32_t index) {
    return words_.size() - (words_from_[index] - words_from_[first_child(index)]);
  };
  return words_.slice(words_before(node), words_before(node + 1));
}

// The last node whose children start at or before `index`.
uint32_t Lexicon::parent(uint32_t index) const {
  if (index == kRoot) return kRoot;
  const size_t block = count_while(blocks_, [&](uint32_t first) { return first <= index; }) - 1;
  const size_t start = block * kBlockSize;
  const uint32_t offset = index - blocks_[block];
  const auto is_before = [&](const Node& node) { return node.child_offset <= offset; };
  const Span<Node> nodes = nodes_.slice(start, std::min(start + kBlockSize, nodes_.size()));
  return static_cast<uint32_t>(start + count_while(nodes, is_before) - 1);
}

void Lexicon::spell(const Word& word, Text& text) const {
  text.clear();
  uint32_t at = word.node;
  for (const uint32_t* code = &spellings_[word.spelling()]; *code != kEnd; ++code) {
    if (*code > kSkip) {
      text.push_back(*code);
      continue;
    }
    const Label& label = labels_[nodes_[at].label];
    if (*code != kSkip) text.push_back(*code == kUpper ? label.upper : label.lower);
    at = parent(at);
  }
  std::reverse(text.begin(), text.end());
}

bool Lexicon::is_misspelling(TextView letters) const {
  const Bytes bytes{reinterpret_cast<const uint8_t*>(letters.begin()),
                    letters.size() * sizeof(uint32_t)};
  return std::binary_search(misspellings_.begin(), misspellings_.end(), crc32(bytes));
}

}  // namespace glissando
