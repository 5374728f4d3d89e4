#include "lexicon/ngrams.h"

#include <algorithm>

namespace glissando {
namespace {

template <typename T>
Span<T> from_symbol(Span<T> sorted, uint32_t symbol) {
  const auto is_before = [&](const T& item) { return item.symbol() < symbol; };
  return sorted.slice(count_while(sorted, is_before), sorted.size());
}

}  // namespace

bool NGrams::is_sound(uint32_t last_symbol) const {
  if (histories_.size() < 2) return histories_.empty() && successors_.empty();
  const size_t count = histories_.size() - 1;
  for (size_t i = 0; i < count; ++i) {
    const History& history = histories_[i];
    const History& next = histories_[i + 1];
    if (history.first_longer <= i || next.first_longer < history.first_longer ||
        next.first_successor < history.first_successor) {
      return false;
    }
  }
  uint32_t highest = 0;
  for (const Successor& successor : successors_) highest = std::max(highest, successor.symbol());
  return highest <= last_symbol && histories_[0].first_longer == 1 &&
         histories_[0].first_successor == 0 && histories_[count].first_longer == count &&
         histories_[count].first_successor == successors_.size();
}

NGrams::Context NGrams::context(Span<uint32_t> recent) const {
  if (empty()) return {};
  Context context{{0}, 1};
  uint32_t at = 0;
  for (const uint32_t symbol : recent.slice(0, std::min(recent.size(), kMaxOrder - 1))) {
    const Span<History> longer = from_symbol(
        histories_.slice(histories_[at].first_longer, histories_[at + 1].first_longer), symbol);
    if (longer.empty() || longer[0].symbol() != symbol) break;
    at = static_cast<uint32_t>(longer.begin() - histories_.begin());
    context.histories[context.size++] = at;
  }
  return context;
}

Span<Successor> NGrams::successors_from(uint32_t history, uint32_t symbol) const {
  return from_symbol(successors_.slice(histories_[history].first_successor,
                                       histories_[history + 1].first_successor),
                     symbol);
}

int NGrams::cost(const Context& context, uint32_t symbol, int plain) const {
  int paid = 0;
  for (size_t i = context.size; i-- > 0;) {
    const Span<Successor> found = successors_from(context.histories[i], symbol);
    if (!found.empty() && found[0].symbol() == symbol) return paid + found[0].cost();
    paid += histories_[context.histories[i]].backoff();
  }
  return paid + plain;
}

int NGrams::lowest_cost(const Context& context, uint32_t first, uint32_t last, int plain) const {
  int lowest = plain;
  for (size_t i = 0; i < context.size; ++i) {
    lowest += histories_[context.histories[i]].backoff();
    for (const Successor& successor : successors_from(context.histories[i], first)) {
      if (successor.symbol() >= last) break;
      lowest = std::min(lowest, successor.cost());
    }
  }
  return lowest;
}

// Each history's successors are merged in place, from the end, over those of the shorter ones.
void NGrams::list(const Context& context, std::vector<Expected>& expected) const {
  expected.clear();
  int paid = backoff(context);
  for (size_t i = 0; i < context.size; ++i) {
    paid -= histories_[context.histories[i]].backoff();
    const Span<Successor> own = successors_from(context.histories[i], 0);
    size_t unread = expected.size();
    expected.resize(unread + own.size());
    size_t written = expected.size();
    for (size_t j = own.size(); j-- > 0;) {
      for (; unread > 0 && expected[unread - 1].symbol >= own[j].symbol(); --unread) {
        if (expected[unread - 1].symbol > own[j].symbol())
          expected[--written] = expected[unread - 1];
      }
      expected[--written] = {own[j].symbol(), paid + own[j].cost()};
    }
    expected.erase(expected.begin() + static_cast<ptrdiff_t>(unread),
                   expected.begin() + static_cast<ptrdiff_t>(written));
  }
}

int NGrams::backoff(const Context& context) const { return lowest_cost(context, 0, 0, 0); }

}  // namespace glissando
