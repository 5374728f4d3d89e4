# Stack traces stay readable, and the APK stays easy to audit.
-dontobfuscate

# The JNI library finds this class by name.
-keep class org.glissando.engine.decoding.DecoderException { <init>(java.lang.String); }
