<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="108" android:viewportHeight="108">
    <path android:pathData="M32,64 C40,44 50,36 53,43 C56,51 44,66 52,69 C59,71 68,56 73,46"
        android:strokeColor="#FFFFFF" android:strokeWidth="5.5" android:strokeLineCap="round" />
    <path android:pathData="M67,45 a6.5,6.5 0 1,0 13,0 a6.5,6.5 0 1,0 -13,0" android:fillColor="#FFFFFF" />
</vector>
