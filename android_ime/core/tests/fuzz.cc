// What libFuzzer runs; see android_ime/tests/fuzz.py. FUZZ names the kind of input, and
// FUZZ_LEXICON a sound lexicon. Files get a right seal first, so that the checksum hides nothing
// behind it.
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <string_view>

#include "base/seal.h"
#include "decoder.h"
#include "ink/key_scores.h"
#include "lexicon/grammar_file.h"
#include "tests/read_file.h"
#include "writing/writing_decoder.h"

namespace {

using namespace glissando;

constexpr size_t kTop = 4;
constexpr size_t kMostSearched = 60;  // frames; longer ink is only framed, to keep the pace
constexpr SearchSettings kSearch{0.8F, 2, 8, 12};

void require(bool condition) {
  if (!condition) std::abort();
}

Text text_of(std::u32string_view text) { return {text.begin(), text.end()}; }

// Hands out an input's bytes as values, and zeros once they are used up.
struct Source {
  Bytes rest;

  template <typename T>
  T take() {
    T value{};
    const size_t size = std::min(sizeof value, rest.size());
    if (size > 0) std::memcpy(static_cast<void*>(&value), rest.begin(), size);
    rest = rest.slice(size, rest.size());
    return value;
  }

  // Mostly near the keyboard, and now and then anything at all.
  double number() {
    const auto kind = take<uint8_t>();
    if (kind == 255) return take<double>();
    return kind == 254 ? std::ldexp(1, take<int8_t>()) : kind / 24.0;
  }
};

// Sound inputs, of which each kind of fuzzing replaces some.
struct Setup {
  Language language;
  ModelSettings swipes{{6, 0.75F, 0.5F, 250}, kSearch, {}};
  WritingSettings writing{{1.5F}, kSearch};
  std::vector<Key> keys;
  std::vector<std::vector<double>> columns{{0, 4, 3}, {0, 0, 1}, {0, 200, 300}};  // x, y and t
  std::optional<Guide> guide;
  Habits habits;
  Text context = text_of(U"An ant can't");

  std::vector<Stroke> ink() const {
    std::vector<Stroke> strokes;
    for (size_t i = 0; i < columns.size(); i += 3) {
      strokes.push_back({columns[i], columns[i + 1], columns[i + 2]});
    }
    return strokes;
  }
};

template <typename AnyDecoder, typename AnyFrame>
void decode(AnyDecoder& decoder, Span<AnyFrame> frames, size_t width, TextView context) {
  std::vector<float> values(frames.size() * sizeof(AnyFrame) / sizeof(float));
  std::memcpy(values.data(), frames.begin(), values.size() * sizeof(float));
  require(std::all_of(values.begin(), values.end(), [](float one) { return std::isfinite(one); }));
  if (frames.size() > kMostSearched) return;

  std::vector<float> output(frames.size() * width);
  for (size_t i = 0; i < output.size(); ++i) output[i] = static_cast<float>(i * i % 11) - 5;
  Span<Candidate> found;
  if (decoder.decode({output.data(), frames.size(), width}, context, kTop, found).failed()) return;
  for (const Candidate& candidate : found) require(!std::isnan(candidate.score));
  const std::vector<Candidate> kept(found.begin(), found.end());
  decoder.search().revise(context, kept, text_of(U"an"));
  decoder.search().suggest(context, text_of(U"a"), kTop);
  decoder.search().learn(context);
}

void swipe(Setup& setup) {
  Layout layout;
  if (layout.open(setup.keys).failed()) return;
  Decoder decoder(layout, setup.language, setup.swipes);
  Span<Frame> frames;
  if (decoder.search().check().failed()) return;
  if (decoder.frame(setup.ink(), setup.habits, frames).failed()) return;
  decode(decoder, frames, 1 + kGaussianWidth, setup.context);
  require(!decoder.adapt(setup.ink(), text_of(U"ant"), setup.habits).failed());
  require(!setup.habits.check().failed());  // or the keyboard would forget them
}

void write(const Setup& setup) {
  WritingDecoder decoder(setup.language, setup.writing);
  Span<WritingFrame> frames;
  if (decoder.search().check().failed()) return;
  if (decoder.frame(setup.ink(), setup.guide, frames).failed()) return;
  decode(decoder, frames, written_characters().size() + 1, setup.context);
}

std::vector<uint8_t> resealed(Bytes input, size_t offset) {
  std::vector<uint8_t> file(input.begin(), input.end());
  const size_t body = offset + sizeof(Seal);
  if (file.size() < body) return file;
  const auto size = static_cast<uint32_t>(file.size());
  std::memcpy(&file[offset + offsetof(Seal, file_size)], &size, sizeof size);
  const uint32_t head = crc32({file.data(), body - sizeof size});
  const uint32_t checksum = crc32(Bytes(file).slice(body, size), head);
  std::memcpy(&file[offset + offsetof(Seal, checksum)], &checksum, sizeof checksum);
  return file;
}

void take_ink(Source source, Setup& setup) {
  const unsigned choices = source.take<uint8_t>();
  if ((choices & 1U) != 0) setup.guide = {source.number(), source.number()};
  if ((choices & 2U) != 0) setup.habits = source.take<Habits>();
  if (setup.habits.check().failed()) setup.habits = {};
  for (size_t i = 0; i < (choices >> 2U & 3U); ++i) {
    setup.keys[i] = {'a' + static_cast<uint32_t>(i), source.number(), source.number(),
                     source.number(), source.number()};
  }
  setup.columns.clear();
  while (!source.rest.empty()) {
    const auto shape = source.take<uint8_t>();
    for (const double unit : {1, 1, (shape & 128U) != 0 ? 0 : 100}) {
      std::vector<double>& column = setup.columns.emplace_back(unit > 0 ? shape & 31U : 0);
      for (double& value : column) value = unit * source.number();
    }
  }
}

const Lexicon& sound_lexicon() {
  static const std::vector<uint8_t> file = read_file(std::getenv("FUZZ_LEXICON"));
  static Lexicon lexicon;
  if (lexicon.words().empty()) require(!lexicon.open(file).failed());
  return lexicon;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const char* const name = std::getenv("FUZZ");
  const std::string_view kind = name != nullptr ? name : "";
  const std::vector<uint8_t> file = resealed({data, size}, kind == "model" ? 8 : 0);
  Lexicon lexicon;
  Automaton grammar;
  UserWords words;
  Setup setup;
  setup.language = {{&sound_lexicon()}, &words};
  for (uint32_t i = 0; i < 27; i += 9) {
    for (uint32_t j = 0; j < 9; ++j) setup.keys.push_back({'a' + i + j, 1.0 * j, i / 9.0, 1, 1});
  }

  if (kind == "lexicon") {
    if (lexicon.open(file).failed()) return 0;
    Text text;
    for (const Word& word : lexicon.words()) lexicon.spell(word, text);
    setup.language.lexicons = {&lexicon};
  } else if (kind == "model") {
    ModelSettings swipes{};
    WritingSettings writing{};
    if (!read_model_settings(file, swipes).failed()) setup.swipes = swipes;
    if (!read_model_settings(file, writing).failed()) setup.writing = writing;
  } else if (kind == "grammar") {
    if (read_grammar(file, grammar).failed()) return 0;
    setup.language.constraint = Constraint::kGrammar;
    setup.language.grammar = &grammar;
    setup.language.statistics = static_cast<Statistics>(size / 4 % 2);
    setup.language.comes_in_parts = size / 8 % 2 == 0;
    setup.context = text_of(U"a");
  } else if (kind == "words") {
    size_t line = 0;
    setup.context.assign(data, data + size);
    if (words.read(setup.context, line).failed()) require(words.all().empty());
  } else {
    take_ink({{data, size}}, setup);
  }
  swipe(setup);
  write(setup);
  // Taps take other paths through the search, and so does a field without a lexicon's words.
  setup.columns = {{0}, {0}, {}, {4}, {1}, {}, {1}, {2}, {}};
  swipe(setup);
  if (kind != "lexicon") return 0;
  setup.language.constraint = Constraint::kNone;
  for (const Statistics statistics : {Statistics::kCharacters, Statistics::kWords}) {
    setup.language.statistics = statistics;
    write(setup);
  }
  return 0;
}
