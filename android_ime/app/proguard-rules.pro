# Stack traces stay readable, and the APK stays easy to audit.
-dontobfuscate
