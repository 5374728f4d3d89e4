// A back-off n-gram table, of words or of characters, read in place (docs/formats.md).
#pragma once

#include <array>
#include <vector>

#include "base/span.h"

namespace glissando {

// A symbol that may come next, and its cost there.
struct Successor {
  uint32_t bits;

  uint32_t symbol() const { return bits >> 8; }
  int cost() const { return static_cast<int>(bits & 0xFF); }
};

// The last few symbols. Histories form a trie from the newest symbol back, in breadth-first order.
struct History {
  uint32_t bits;
  uint32_t first_longer, first_successor;  // each runs up to the next history's

  uint32_t symbol() const { return bits >> 8; }  // the oldest
  // The cost of going on to the next shorter history, which may be negative.
  int backoff() const { return static_cast<int>(bits & 0xFF) - 128; }
};

// A successor of some history of a context, with its whole cost in that context.
struct Expected {
  uint32_t symbol;
  int cost;
};

class NGrams {
 public:
  static constexpr size_t kMaxOrder = 6;

  // The known histories that some text ends in, shortest first. With none, nothing is known.
  struct Context {
    std::array<uint32_t, kMaxOrder> histories{};
    size_t size = 0;
  };

  NGrams() = default;
  // `histories` is empty, or has one more at the end, which closes the last ranges.
  NGrams(Span<History> histories, Span<Successor> successors)
      : histories_(histories), successors_(successors) {}

  bool is_sound(uint32_t last_symbol) const;
  bool empty() const { return histories_.empty(); }
  Span<History> histories() const { return histories_; }
  Span<Successor> successors() const { return successors_; }

  // The context after these symbols, newest first.
  Context context(Span<uint32_t> recent) const;
  // The lowest cost of the symbols from `first` up to `last`. `plain` is the lowest of theirs
  // without any context.
  int lowest_cost(const Context& context, uint32_t first, uint32_t last, int plain) const;
  int cost(const Context& context, uint32_t symbol, int plain) const;
  // Replaces `expected` with all that the context's histories have, sorted by symbol.
  void list(const Context& context, std::vector<Expected>& expected) const;
  // What a context adds to the cost of a symbol that never followed it.
  int backoff(const Context& context) const;

 private:
  // Those of a history, from this symbol on.
  Span<Successor> successors_from(uint32_t history, uint32_t symbol) const;

  Span<History> histories_;
  Span<Successor> successors_;
};

}  // namespace glissando
