// What the decoders for swipes and for handwriting share: their files, ink and candidates.
#pragma once

#include <vector>

#include "binding.h"
#include "ink/ink.h"
#include "search/search.h"

namespace glissando::jni {

// A model and then lexicons, read in place. A Kotlin field that only kept them mapped could be
// optimised away, so once a session is open it holds on to them itself.
class Files {
 public:
  template <typename Settings>
  Status open(JNIEnv* env, jobjectArray files, Settings& settings, Language& language) {
    for (jsize i = 0; i < env->GetArrayLength(files); ++i) {
      buffers_.push_back(env->GetObjectArrayElement(files, i));
    }
    Status status = read_model_settings(view<uint8_t>(env, buffers_[0]), settings);
    lexicons_.resize(buffers_.size() - 1);
    for (size_t i = 0; i < lexicons_.size() && !status.failed(); ++i) {
      status = lexicons_[i].open(view<uint8_t>(env, buffers_[i + 1]));
      language.lexicons.push_back(&lexicons_[i]);
    }
    return status;
  }

  void hold(JNIEnv* env) {
    for (jobject& buffer : buffers_) buffer = env->NewGlobalRef(buffer);
  }

  void release(JNIEnv* env) const {
    for (jobject buffer : buffers_) env->DeleteGlobalRef(buffer);
  }

 private:
  std::vector<jobject> buffers_;
  std::vector<Lexicon> lexicons_;
};

inline Language language_of(jlong user_words, jboolean allow_offensive) {
  Language language;
  language.user_words = from_handle<UserWords>(user_words);
  language.allows_offensive = allow_offensive == JNI_TRUE;
  return language;
}

inline std::optional<Text> context_of(JNIEnv* env, jintArray array) {
  return array != nullptr ? std::optional(text_of(env, array)) : std::nullopt;
}

inline jintArray describe(JNIEnv* env, Span<Candidate> candidates, jdoubleArray scores) {
  Text all;
  for (size_t i = 0; i < candidates.size(); ++i) {
    env->SetDoubleArrayRegion(scores, static_cast<jsize>(i), 1, &candidates[i].score);
    if (i > 0) all.push_back('\n');
    if (!candidates[i].fits) all.push_back('\t');
    all.insert(all.end(), candidates[i].text.begin(), candidates[i].text.end());
  }
  return array_of(env, all);
}

// Three arrays a stroke: x, y and t.
class Strokes {
 public:
  Strokes(JNIEnv* env, jobjectArray arrays) : values_(env->GetArrayLength(arrays)) {
    for (size_t i = 0; i < values_.size(); ++i) {
      jobject array = env->GetObjectArrayElement(arrays, static_cast<jsize>(i));
      values_[i] = copy(env, static_cast<jdoubleArray>(array));
      env->DeleteLocalRef(array);
      if (i % 3 == 2) strokes_.push_back({values_[i - 2], values_[i - 1], values_[i]});
    }
  }

  Ink ink() const { return strokes_; }

 private:
  std::vector<std::vector<double>> values_;
  std::vector<Stroke> strokes_;
};

// The core's own memory.
template <typename Frame>
jobject buffer_of(JNIEnv* env, Span<Frame> frames) {
  const size_t bytes = frames.size() * sizeof(Frame);
  return env->NewDirectByteBuffer(const_cast<Frame*>(frames.begin()), static_cast<jlong>(bytes));
}

// Searches the network's output for the ink that the session framed last.
template <typename Session>
jintArray decode(JNIEnv* env, Session& session, jobject output, jint columns, jintArray context,
                 jdoubleArray scores) {
  const Span<float> values = view<float>(env, output);
  const Matrix matrix{values.begin(), session.frames, static_cast<size_t>(columns)};
  if (matrix.rows * matrix.columns > values.size()) {
    raised(env, {"the model's output is not a row of floats for each frame"});
    return nullptr;
  }
  Span<Candidate> found;
  const Status status =
      session.decoder->decode(matrix, context_of(env, context), env->GetArrayLength(scores), found);
  return raised(env, status) ? nullptr : describe(env, found, scores);
}

}  // namespace glissando::jni
