// The native half of UserWords.kt.
#include "lexicon/user_words.h"

#include "binding.h"

namespace glissando::jni {

extern "C" {

JNIEXPORT jlong Java_org_glissando_engine_words_UserWords_create(JNIEnv*, jobject) {
  return reinterpret_cast<jlong>(new UserWords);
}

JNIEXPORT void Java_org_glissando_engine_words_UserWords_put(JNIEnv* env, jobject, jlong handle,
                                                             jintArray word, jint standing) {
  raised(env,
         from_handle<UserWords>(handle)->put(text_of(env, word), static_cast<Standing>(standing)));
}

JNIEXPORT void Java_org_glissando_engine_words_UserWords_erase(JNIEnv* env, jobject, jlong handle,
                                                               jintArray word) {
  from_handle<UserWords>(handle)->remove(text_of(env, word));
}

JNIEXPORT void Java_org_glissando_engine_words_UserWords_read(JNIEnv* env, jobject, jlong handle,
                                                              jintArray file, jintArray line) {
  size_t at = 0;
  const Status status = from_handle<UserWords>(handle)->read(text_of(env, file), at);
  const auto number = static_cast<jint>(at);
  env->SetIntArrayRegion(line, 0, 1, &number);
  raised(env, status);
}

JNIEXPORT jintArray Java_org_glissando_engine_words_UserWords_write(JNIEnv* env, jobject,
                                                                    jlong handle) {
  Text file;
  from_handle<UserWords>(handle)->write(file);
  return array_of(env, file);
}

}  // extern "C"
}  // namespace glissando::jni
