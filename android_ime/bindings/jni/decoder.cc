// The native half of Decoder.kt.
#include "decoder.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "binding.h"

namespace glissando::jni {
namespace {

// What a handle points to.
struct Session {
  // They are read in place. A Kotlin field that only kept them mapped could be optimised away.
  std::vector<jobject> files;
  std::vector<Lexicon> lexicons;
  Layout layout;
  std::unique_ptr<Decoder> decoder;
  size_t frames = 0;  // of the last ink
};

Search& search_of(jlong handle) { return from_handle<Session>(handle)->decoder->search(); }

std::optional<Text> context_of(JNIEnv* env, jintArray array) {
  return array != nullptr ? std::optional(text_of(env, array)) : std::nullopt;
}

jintArray describe(JNIEnv* env, Span<Candidate> candidates, jdoubleArray scores) {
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

// The array has passed checkHabits.
Habits habits_of(JNIEnv* env, jfloatArray array) {
  Habits habits;
  env->GetFloatArrayRegion(array, 0, kHabitsWidth, reinterpret_cast<float*>(&habits));
  return habits;
}

Status open_layout(Span<double> key_fields, Layout& layout) {
  std::vector<Key> keys;
  for (size_t i = 0; i + 5 <= key_fields.size(); i += 5) {
    const double* key = &key_fields[i];
    keys.push_back({static_cast<uint32_t>(key[0]), key[1], key[2], key[3], key[4]});
  }
  return layout.open(keys);
}

// The files are the model, and then the lexicons.
Status open(JNIEnv* env, Session& session, Span<double> key_fields, Language language) {
  ModelSettings settings{};
  Status status = read_model_settings(view<uint8_t>(env, session.files[0]), settings);
  session.lexicons.resize(session.files.size() - 1);
  for (size_t i = 0; i < session.lexicons.size() && !status.failed(); ++i) {
    status = session.lexicons[i].open(view<uint8_t>(env, session.files[i + 1]));
    language.lexicons.push_back(&session.lexicons[i]);
  }
  if (!status.failed()) status = open_layout(key_fields, session.layout);
  if (status.failed()) return status;
  session.decoder = std::make_unique<Decoder>(session.layout, language, settings);
  return session.decoder->search().check();
}

}  // namespace

extern "C" {

JNIEXPORT void Java_org_glissando_engine_decoding_Decoder_checkLexicon(JNIEnv* env, jobject,
                                                                       jobject file) {
  raised(env, Lexicon().open(view<uint8_t>(env, file)));
}

JNIEXPORT void Java_org_glissando_engine_decoding_Decoder_checkKeys(JNIEnv* env, jobject,
                                                                    jdoubleArray keys) {
  Layout layout;
  raised(env, open_layout(copy(env, keys), layout));
}

JNIEXPORT jlong Java_org_glissando_engine_decoding_Decoder_open(JNIEnv* env, jobject,
                                                                jobjectArray files,
                                                                jdoubleArray keys, jlong user_words,
                                                                jboolean allow_offensive) {
  auto session = std::make_unique<Session>();
  for (jsize i = 0; i < env->GetArrayLength(files); ++i)
    session->files.push_back(env->GetObjectArrayElement(files, i));
  Language language;
  language.user_words = from_handle<UserWords>(user_words);
  language.allows_offensive = allow_offensive == JNI_TRUE;
  if (raised(env, open(env, *session, copy(env, keys), language))) return 0;
  for (jobject& file : session->files) file = env->NewGlobalRef(file);
  return reinterpret_cast<jlong>(session.release());
}

JNIEXPORT jobject Java_org_glissando_engine_decoding_Decoder_frame(JNIEnv* env, jobject,
                                                                   jlong handle,
                                                                   jobjectArray strokes,
                                                                   jfloatArray habits) {
  Session& session = *from_handle<Session>(handle);
  Span<Frame> frames;
  if (raised(env,
             session.decoder->frame(Strokes(env, strokes).ink(), habits_of(env, habits), frames))) {
    return nullptr;
  }
  session.frames = frames.size();
  const size_t bytes = frames.size() * sizeof(Frame);
  return env->NewDirectByteBuffer(const_cast<Frame*>(frames.begin()), static_cast<jlong>(bytes));
}

JNIEXPORT void Java_org_glissando_engine_decoding_Decoder_adapt(JNIEnv* env, jobject, jlong handle,
                                                                jobjectArray strokes,
                                                                jintArray word, jfloatArray array) {
  Habits habits = habits_of(env, array);
  Decoder& decoder = *from_handle<Session>(handle)->decoder;
  if (raised(env, decoder.adapt(Strokes(env, strokes).ink(), text_of(env, word), habits))) return;
  env->SetFloatArrayRegion(array, 0, kHabitsWidth, reinterpret_cast<const float*>(&habits));
}

JNIEXPORT void Java_org_glissando_engine_decoding_Decoder_checkHabits(JNIEnv* env, jobject,
                                                                      jfloatArray habits) {
  const bool fits = env->GetArrayLength(habits) == kHabitsWidth;
  raised(env, fits ? habits_of(env, habits).check() : Status{"the habits have another size"});
}

JNIEXPORT jint Java_org_glissando_engine_decoding_Decoder_habitsWidth(JNIEnv*, jobject) {
  return kHabitsWidth;
}

JNIEXPORT jint Java_org_glissando_engine_decoding_Decoder_frameWidth(JNIEnv*, jobject) {
  return kFrameWidth;
}

JNIEXPORT jintArray Java_org_glissando_engine_decoding_Decoder_decode(JNIEnv* env, jobject,
                                                                      jlong handle, jobject output,
                                                                      jint columns,
                                                                      jintArray context,
                                                                      jdoubleArray scores) {
  Session& session = *from_handle<Session>(handle);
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

JNIEXPORT jintArray Java_org_glissando_engine_decoding_Decoder_suggest(
    JNIEnv* env, jobject, jlong handle, jintArray context, jintArray prefix, jdoubleArray scores) {
  const Span<Candidate> found = search_of(handle).suggest(
      context_of(env, context), text_of(env, prefix), env->GetArrayLength(scores));
  return describe(env, found, scores);
}

JNIEXPORT jintArray Java_org_glissando_engine_decoding_Decoder_revise(
    JNIEnv* env, jobject, jlong handle, jintArray context, jintArray words, jintArray following,
    jdoubleArray scores) {
  const Text lines = text_of(env, words);
  std::vector<Candidate> candidates;
  auto line = lines.begin();
  for (const double score : copy(env, scores)) {
    const auto end = std::find_if(line, lines.end(), [](uint32_t one) { return one == '\n'; });
    candidates.push_back({{score}, {line, end}});
    line = end == lines.end() ? end : end + 1;
  }
  const Span<Candidate> found =
      search_of(handle).revise(context_of(env, context), candidates, text_of(env, following));
  return describe(env, found, scores);
}

JNIEXPORT jboolean Java_org_glissando_engine_decoding_Decoder_couldLearn(JNIEnv* env, jobject,
                                                                         jlong handle,
                                                                         jintArray word) {
  return search_of(handle).could_learn(text_of(env, word)) ? JNI_TRUE : JNI_FALSE;
}

JNIEXPORT jboolean Java_org_glissando_engine_decoding_Decoder_learn(JNIEnv* env, jobject,
                                                                    jlong handle, jintArray word) {
  return search_of(handle).learn(text_of(env, word)) ? JNI_TRUE : JNI_FALSE;
}

JNIEXPORT void Java_org_glissando_engine_decoding_Decoder_close(JNIEnv* env, jobject,
                                                                jlong handle) {
  for (jobject file : from_handle<Session>(handle)->files) env->DeleteGlobalRef(file);
  delete from_handle<Session>(handle);
}

}  // extern "C"
}  // namespace glissando::jni
