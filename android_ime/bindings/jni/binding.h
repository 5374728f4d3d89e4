// Conversions between the core's values and Kotlin's.
#pragma once

#include <jni.h>

#include <vector>

#include "base/status.h"
#include "base/text.h"

namespace glissando::jni {

template <typename T>
T* from_handle(jlong handle) {
  return reinterpret_cast<T*>(handle);  // NOLINT(performance-no-int-to-ptr): Kotlin has no pointers
}

// Raises a failure in Kotlin. The caller must then return at once.
inline bool raised(JNIEnv* env, Status status) {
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

inline std::vector<double> copy(JNIEnv* env, jdoubleArray array) {
  const jsize size = env->GetArrayLength(array);
  std::vector<double> values(size);
  env->GetDoubleArrayRegion(array, 0, size, values.data());
  return values;
}

// Text travels as code points. Null gives none.
inline Text text_of(JNIEnv* env, jintArray array) {
  Text text(array != nullptr ? env->GetArrayLength(array) : 0);
  if (text.empty()) return text;
  env->GetIntArrayRegion(array, 0, static_cast<jsize>(text.size()),
                         reinterpret_cast<jint*>(text.data()));
  return text;
}

inline jintArray array_of(JNIEnv* env, TextView text) {
  const auto size = static_cast<jsize>(text.size());
  jintArray array = env->NewIntArray(size);
  if (array != nullptr && size > 0)
    env->SetIntArrayRegion(array, 0, size, reinterpret_cast<const jint*>(text.begin()));
  return array;
}

}  // namespace glissando::jni
