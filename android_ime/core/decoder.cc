#include "decoder.h"

#include <algorithm>

#include "ink/key_scores.h"

namespace glissando {
namespace {

static_assert(Layout::kNoKey == BeamSearch::kUnreachable);

std::vector<int> keys_of_labels(const Layout& layout, const Lexicon& lexicon) {
  std::vector<int> keys;
  keys.reserve(lexicon.labels().size());
  for (const Label& label : lexicon.labels())
    keys.push_back(layout.key_for(label.lower, label.base));
  return keys;
}

}  // namespace

Status Decoder::check_fit(const Layout& layout, const Lexicon& lexicon) {
  constexpr size_t kSamples = 256;
  const std::vector<int> keys = keys_of_labels(layout, lexicon);
  const Span<Word> words = lexicon.words();
  size_t with_key = 0;
  for (uint64_t i = 0; i < kSamples; ++i) {
    const Node& end = lexicon.node(words[i * words.size() / kSamples].node);
    if (keys[end.label] != Layout::kNoKey) ++with_key;
  }
  if (4 * with_key >= kSamples) return {};
  return {"the layout has no keys for the lexicon's letters; choose a pair of the same alphabet"};
}

Decoder::Decoder(const Layout& layout, const Lexicon& lexicon, const ModelSettings& settings,
                 bool allow_offensive)
    : layout_(layout),
      lexicon_(lexicon),
      framer_(settings.frames, layout.units()),
      search_(lexicon, keys_of_labels(layout, lexicon), settings.search, allow_offensive) {}

Status Decoder::frame(Ink ink, Span<Frame>& frames) {
  if (const Status status = framer_.read(ink); status.failed()) return status;
  frames = framer_.frames(framer_.natural_count());
  const auto is_near = [&](const Frame& frame) { return layout_.is_near(frame.x, frame.y); };
  return std::any_of(frames.begin(), frames.end(), is_near) ? Status{} : kFarInk;
}

Status Decoder::decode(Span<Frame> frames, Matrix output, size_t top, Span<Candidate>& candidates) {
  if (const Status status = score_keys(layout_, frames, output, scores_); status.failed()) {
    return status;
  }
  candidates = search_.run({scores_.data(), frames.size(), layout_.size() + 1}, top);
  return {};
}

}  // namespace glissando
