// The native half of WritingDecoder.kt.
#include "writing/writing_decoder.h"

#include <memory>

#include "lexicon/grammar_file.h"
#include "session.h"

namespace glissando::jni {
namespace {

// What a handle points to.
struct Session {
  Files files;
  Automaton grammar;
  std::unique_ptr<WritingDecoder> decoder;
  size_t frames = 0;  // of the last ink
};

Status open(JNIEnv* env, Session& session, jobjectArray files, jobject grammar, Language language) {
  WritingSettings settings{};
  Status status = session.files.open(env, files, settings, language);
  if (!status.failed() && grammar != nullptr) {
    status = read_grammar(view<uint8_t>(env, grammar), session.grammar);
    language.constraint = Constraint::kGrammar;
    language.grammar = &session.grammar;
    language.statistics = Statistics::kNone;
    language.comes_in_parts = true;
  }
  if (status.failed()) return status;
  session.decoder = std::make_unique<WritingDecoder>(language, settings);
  return session.decoder->search().check();
}

}  // namespace

extern "C" {

JNIEXPORT jlong Java_org_glissando_engine_decoding_WritingDecoder_open(JNIEnv* env, jobject,
                                                                       jobjectArray files,
                                                                       jobject grammar,
                                                                       jlong user_words,
                                                                       jboolean allow_offensive) {
  auto session = std::make_unique<Session>();
  const Language language = language_of(user_words, allow_offensive);
  if (raised(env, open(env, *session, files, grammar, language))) return 0;
  session->files.hold(env);
  return reinterpret_cast<jlong>(session.release());
}

JNIEXPORT jint Java_org_glissando_engine_decoding_WritingDecoder_frameWidth(JNIEnv*, jobject) {
  return kWritingFrameWidth;
}

JNIEXPORT jobject Java_org_glissando_engine_decoding_WritingDecoder_frame(JNIEnv* env, jobject,
                                                                          jlong handle,
                                                                          jobjectArray strokes,
                                                                          jdoubleArray lines) {
  Session& session = *from_handle<Session>(handle);
  const std::vector<double> values = copy(env, lines);
  std::optional<Guide> guide;
  if (values.size() == 2) guide = {values[0], values[1]};
  Span<WritingFrame> frames;
  if (raised(env, session.decoder->frame(Strokes(env, strokes).ink(), guide, frames))) {
    return nullptr;
  }
  session.frames = frames.size();
  return buffer_of(env, frames);
}

JNIEXPORT jintArray Java_org_glissando_engine_decoding_WritingDecoder_decode(
    JNIEnv* env, jobject, jlong handle, jobject output, jint columns, jintArray context,
    jdoubleArray scores) {
  return decode(env, *from_handle<Session>(handle), output, columns, context, scores);
}

JNIEXPORT void Java_org_glissando_engine_decoding_WritingDecoder_close(JNIEnv* env, jobject,
                                                                       jlong handle) {
  from_handle<Session>(handle)->files.release(env);
  delete from_handle<Session>(handle);
}

}  // extern "C"
}  // namespace glissando::jni
