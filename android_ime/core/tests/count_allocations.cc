// Prints the allocations of a first decode, those of a second, and the number of candidates.
// Usage: count_allocations MODEL LEXICON, in a build with GLISSANDO_SANITIZE.
#include <cstdio>
#include <vector>

#include "decoder.h"
#include "ink/key_scores.h"
#include "tests/read_file.h"

// NOLINTNEXTLINE: the sanitizer runtime's own name, which GCC's headers lack
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, size_t),
                                                         void (*)(const volatile void*));

namespace {

using namespace glissando;

size_t allocations = 0;

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) return 1;
  const std::vector<uint8_t> lexicon_file = read_file(arguments[2]);
  std::vector<Key> keys;
  keys.reserve(26);
  for (uint32_t i = 0; i < 26; ++i) keys.push_back({'a' + i, 1.0 * (i % 9), 1.0 * (i % 4), 1, 1});
  ModelSettings settings{};
  Lexicon lexicon;
  Layout layout;
  if (read_model_settings(read_file(arguments[1]), settings).failed() ||
      lexicon.open(lexicon_file).failed() || layout.open(keys).failed()) {
    return 1;
  }
  const Text text{'s', 'e', 'e'};
  const TextView context = text;
  UserWords user_words;
  if (user_words.put(text, Standing::kAdded).failed()) return 1;
  Decoder decoder(layout, {{&lexicon, &lexicon}, &user_words}, settings);
  const std::vector<double> x{0, 7, 2};
  const std::vector<double> y{0, 2, 1};
  const std::vector<Stroke> ink{{x, y, {}}, {y, y, {}}};
  const std::vector<float> output(Framer::kMaxFrames * (1 + kGaussianWidth));

  __sanitizer_install_malloc_and_free_hooks([](const volatile void*, size_t) { ++allocations; },
                                            [](const volatile void*) {});
  Span<Candidate> candidates;
  for (int pass = 0; pass < 2; ++pass) {
    allocations = 0;
    Span<Frame> frames;
    if (decoder.frame(ink, {}, frames).failed() ||
        decoder.decode({output.data(), frames.size(), 1 + kGaussianWidth}, context, 5, candidates)
            .failed()) {
      return 1;
    }
    std::printf("%zu ", allocations);
  }
  std::printf("%zu\n", candidates.size());
}
