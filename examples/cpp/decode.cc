// Decodes one swipe with the core and TFLite's C API. Usage: decode MODEL LEXICON
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string_view>
#include <utility>

#include "decoder.h"
#include "tensorflow/lite/c/c_api.h"

using namespace glissando;

namespace {

void check(Status status) {
  if (!status.failed()) return;
  std::fprintf(stderr, "error: %s\n", status.error);
  std::exit(1);
}

std::vector<uint8_t> read_file(const char* path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) check({"no such file"});
  return {std::istreambuf_iterator<char>(file), {}};
}

// Your own keys, by their centres, in the units of your touches.
std::vector<Key> qwerty() {
  std::vector<Key> keys;
  double y = 75;
  for (const std::u32string_view row : {U"qwertyuiop", U"asdfghjkl", U"zxcvbnm"}) {
    double x = 550 - (50.0 * static_cast<double>(row.size()));
    for (const char32_t label : row)
      keys.push_back({label, std::exchange(x, x + 100), y, 100, 150});
    y += 150;
  }
  return keys;
}

Matrix run(TfLiteInterpreter* network, Span<Frame> frames) {
  const std::vector<int> shape{1, static_cast<int>(frames.size()), kFrameWidth};
  if (TfLiteInterpreterResizeInputTensor(network, 0, shape.data(), 3) != kTfLiteOk ||
      TfLiteInterpreterAllocateTensors(network) != kTfLiteOk ||
      TfLiteTensorCopyFromBuffer(TfLiteInterpreterGetInputTensor(network, 0), frames.begin(),
                                 frames.size() * sizeof(Frame)) != kTfLiteOk ||
      TfLiteInterpreterInvoke(network) != kTfLiteOk) {
    check({"the network failed"});
  }
  const TfLiteTensor* output = TfLiteInterpreterGetOutputTensor(network, 0);
  return {static_cast<const float*>(TfLiteTensorData(output)),
          static_cast<size_t>(TfLiteTensorDim(output, 1)),
          static_cast<size_t>(TfLiteTensorDim(output, 2))};
}

}  // namespace

int main(int count, char** arguments) {
  if (count != 3) check({"give a model and a lexicon"});
  std::setlocale(LC_CTYPE, "");
  const std::vector<uint8_t> model_file = read_file(arguments[1]);
  const std::vector<uint8_t> lexicon_file = read_file(arguments[2]);

  // Once for each keyboard. The settings come first, since reading them checks the model.
  ModelSettings settings{};
  Lexicon lexicon;
  Layout layout;
  check(read_model_settings(model_file, settings));
  check(lexicon.open(lexicon_file));
  check(layout.open(qwerty()));
  Decoder decoder(layout, Language{{&lexicon}}, settings);
  check(decoder.search().check());
  TfLiteModel* model = TfLiteModelCreate(model_file.data(), model_file.size());
  TfLiteInterpreter* network = TfLiteInterpreterCreate(model, nullptr);
  if (network == nullptr) check({"the runtime cannot load the model"});

  // For each word.
  const std::vector<double> x{550, 850, 650};
  const std::vector<double> y{76, 68, 81};
  const std::vector<double> ms{0, 180, 330};
  const Text context{'s', 'e', 'e'};
  Span<Frame> frames;
  Span<Candidate> candidates;
  check(decoder.frame(std::vector<Stroke>{{x, y, ms}}, Habits{}, frames));
  check(decoder.decode(run(network, frames), context, 3, candidates));
  for (const Candidate& candidate : candidates) {
    // The text is code points, which %lc writes in the locale's encoding.
    for (const uint32_t character : candidate.text) std::printf("%lc", character);
    std::printf(" %.1f\n", candidate.score);
  }

  TfLiteInterpreterDelete(network);
  TfLiteModelDelete(model);
}
