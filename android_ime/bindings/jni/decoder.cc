// The native half of Decoder.kt.
#include "decoder.h"

#include <jni.h>

#include <array>
#include <memory>
#include <vector>

namespace glissando {
namespace {

// What a handle points to.
struct Session {
  // Both are read in place. A Kotlin field that only kept them mapped could be optimised away.
  std::array<jobject, 2> files{};
  Lexicon lexicon;
  Layout layout;
  std::unique_ptr<Decoder> decoder;
  Span<Frame> frames;
};

// NOLINTNEXTLINE(performance-no-int-to-ptr): Kotlin has no pointers
Session* session_of(jlong handle) { return reinterpret_cast<Session*>(handle); }

// Raises a failure in Kotlin. The caller must then return at once.
bool raised(JNIEnv* env, Status status) {
  if (!status.failed()) return false;
  env->ThrowNew(env->FindClass("org/glissando/engine/decoding/DecoderException"), status.error);
  return true;
}

// The contents of a direct ByteBuffer; nothing for any other kind.
template <typename T>
Span<T> view(JNIEnv* env, jobject buffer) {
  const auto* data = static_cast<const T*>(env->GetDirectBufferAddress(buffer));
  if (data == nullptr) return {};
  return {data, static_cast<size_t>(env->GetDirectBufferCapacity(buffer)) / sizeof(T)};
}

std::vector<double> copy(JNIEnv* env, jdoubleArray array) {
  const jsize size = env->GetArrayLength(array);
  std::vector<double> values(size);
  env->GetDoubleArrayRegion(array, 0, size, values.data());
  return values;
}

Status open(Session& session, Bytes model, Bytes lexicon, Span<double> key_fields,
            bool allow_offensive) {
  std::vector<Key> keys;
  for (size_t i = 0; i + 5 <= key_fields.size(); i += 5) {
    const double* key = &key_fields[i];
    keys.push_back({static_cast<uint32_t>(key[0]), key[1], key[2], key[3], key[4]});
  }
  ModelSettings settings{};
  Status status = read_model_settings(model, settings);
  if (!status.failed()) status = session.lexicon.open(lexicon);
  if (!status.failed()) status = session.layout.open(keys);
  if (!status.failed()) status = Decoder::check_fit(session.layout, session.lexicon);
  if (status.failed()) return status;
  session.decoder =
      std::make_unique<Decoder>(session.layout, session.lexicon, settings, allow_offensive);
  return {};
}

}  // namespace

extern "C" {

JNIEXPORT jlong Java_org_glissando_engine_decoding_Decoder_open(JNIEnv* env, jobject, jobject model,
                                                                jobject lexicon, jdoubleArray keys,
                                                                jboolean allow_offensive) {
  auto session = std::make_unique<Session>();
  const Status status = open(*session, view<uint8_t>(env, model), view<uint8_t>(env, lexicon),
                             copy(env, keys), allow_offensive == JNI_TRUE);
  if (raised(env, status)) return 0;
  session->files = {env->NewGlobalRef(model), env->NewGlobalRef(lexicon)};
  return reinterpret_cast<jlong>(session.release());
}

JNIEXPORT jobject Java_org_glissando_engine_decoding_Decoder_frame(JNIEnv* env, jobject,
                                                                   jlong handle,
                                                                   jobjectArray arrays) {
  std::vector<std::vector<double>> values(env->GetArrayLength(arrays));
  std::vector<Stroke> strokes;
  for (size_t i = 0; i < values.size(); ++i) {
    jobject array = env->GetObjectArrayElement(arrays, static_cast<jsize>(i));
    values[i] = copy(env, static_cast<jdoubleArray>(array));
    env->DeleteLocalRef(array);
    if (i % 3 == 2) strokes.push_back({values[i - 2], values[i - 1], values[i]});
  }
  Session& session = *session_of(handle);
  if (raised(env, session.decoder->frame(strokes, session.frames))) return nullptr;
  const size_t bytes = session.frames.size() * sizeof(Frame);
  return env->NewDirectByteBuffer(const_cast<Frame*>(session.frames.begin()),
                                  static_cast<jlong>(bytes));
}

JNIEXPORT jint Java_org_glissando_engine_decoding_Decoder_frameWidth(JNIEnv*, jobject) {
  return kFrameWidth;
}

JNIEXPORT jintArray Java_org_glissando_engine_decoding_Decoder_decode(JNIEnv* env, jobject,
                                                                      jlong handle, jobject output,
                                                                      jint rows, jint columns,
                                                                      jdoubleArray scores) {
  Session& session = *session_of(handle);
  const Span<float> values = view<float>(env, output);
  const Matrix matrix{values.begin(), static_cast<size_t>(rows), static_cast<size_t>(columns)};
  if (matrix.rows * matrix.columns > values.size()) {
    raised(env, {"the model's output is not made of floats"});
    return nullptr;
  }
  Span<Candidate> found;
  if (raised(env,
             session.decoder->decode(session.frames, matrix, env->GetArrayLength(scores), found))) {
    return nullptr;
  }
  std::vector<jint> text;
  std::vector<uint32_t> word;
  for (size_t i = 0; i < found.size(); ++i) {
    env->SetDoubleArrayRegion(scores, static_cast<jsize>(i), 1, &found[i].score);
    session.lexicon.spell(*found[i].word, word);
    text.push_back(static_cast<jint>(word.size()));
    text.insert(text.end(), word.begin(), word.end());
  }
  const auto size = static_cast<jsize>(text.size());
  jintArray result = env->NewIntArray(size);
  if (result != nullptr) env->SetIntArrayRegion(result, 0, size, text.data());
  return result;
}

JNIEXPORT void Java_org_glissando_engine_decoding_Decoder_close(JNIEnv* env, jobject,
                                                                jlong handle) {
  for (jobject file : session_of(handle)->files) env->DeleteGlobalRef(file);
  delete session_of(handle);
}

}  // extern "C"
}  // namespace glissando
