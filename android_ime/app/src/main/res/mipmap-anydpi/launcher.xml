<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background><color android:color="#3B55D9" /></background>
    <foreground android:drawable="@drawable/logo" />
    <monochrome android:drawable="@drawable/logo" />
</adaptive-icon>
