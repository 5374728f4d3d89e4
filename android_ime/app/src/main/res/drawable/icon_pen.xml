<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="24dp" android:height="24dp" android:viewportWidth="24" android:viewportHeight="24">
    <path android:pathData="M4.5,19.5 L5.5,15.2 L15.9,4.8 a2.33,2.33 0 0,1 3.3,3.3 L8.8,18.5 Z M14.2,6.5 L17.5,9.8 M12.5,20 q1.8,-2.2 3.3,-0.7 t4.2,-0.8"
        android:strokeColor="@color/ink" android:strokeWidth="1.7" android:strokeLineCap="round" android:strokeLineJoin="round" />
</vector>
