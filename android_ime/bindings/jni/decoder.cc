// The native half of Decoder.kt.
#include "decoder.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "session.h"

namespace glissando::jni {
namespace {

// What a handle points to.
struct Session {
  Files files;
  Layout layout;
  std::unique_ptr<Decoder> decoder;
  size_t frames = 0;  // of the last ink
};

Search& search_of(jlong handle) { return from_handle<Session>(handle)->decoder->search(); }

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

Status open(JNIEnv* env, Session& session, jobjectArray files, Span<double> key_fields,
            Language language) {
  ModelSettings settings{};
  Status status = session.files.open(env, files, settings, language);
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
  const Language language = language_of(user_words, allow_offensive);
  if (raised(env, open(env, *session, files, copy(env, keys), language))) return 0;
  session->files.hold(env);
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
  return buffer_of(env, frames);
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
  return decode(env, *from_handle<Session>(handle), output, columns, context, scores);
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
  from_handle<Session>(handle)->files.release(env);
  delete from_handle<Session>(handle);
}

}  // extern "C"
}  // namespace glissando::jni
