<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:pathData="M4,8 H6.5 M11.5,8 H20 M4,16 H12.5 M17.5,16 H20 M6.5,8 a2.5,2.5 0 1,0 5,0 a2.5,2.5 0 1,0 -5,0 M12.5,16 a2.5,2.5 0 1,0 5,0 a2.5,2.5 0 1,0 -5,0"
        android:strokeColor="@color/ink" android:strokeWidth="1.7" android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
