<CheckBox xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Line.Control"
    android:layout_width="0dp"
    android:layout_columnWeight="1"
    android:paddingStart="8dp" />
