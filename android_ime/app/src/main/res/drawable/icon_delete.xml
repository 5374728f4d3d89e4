<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:pathData="M8.5,5.5 H21 V18.5 H8.5 L2.5,12 Z M11.5,9.3 L16.9,14.7 M16.9,9.3 L11.5,14.7"
        android:strokeColor="@color/ink" android:strokeWidth="1.7" android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
