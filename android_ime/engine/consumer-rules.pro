# The JNI library finds this class by name.
-keep class org.glissando.engine.decoding.DecoderException { <init>(java.lang.String); }
