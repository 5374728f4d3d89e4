<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:id="@+id/screen"
    style="@style/Column"
    android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <ScrollView
        android:layout_width="match_parent"
        android:layout_height="0dp"
        android:layout_weight="1">

        <LinearLayout style="@style/Column" android:paddingHorizontal="24dp" android:paddingVertical="12dp">
            <TextView style="@style/Line.Note" android:text="@string/record_note" android:textSize="14sp" />
            <TextView android:id="@+id/saved" style="@style/Line.Heading" />
            <LinearLayout style="@style/Line">
                <Button android:id="@+id/undo" style="@style/Line.Button.InRow" android:text="@string/undo" />
                <Button android:id="@+id/skip" style="@style/Line.Button.InRow" android:text="@string/skip" />
                <Button android:id="@+id/delete_all" style="@style/Line.Button.InRow" android:text="@string/delete_all" />
            </LinearLayout>
        </LinearLayout>
    </ScrollView>

    <TextView
        android:id="@+id/prompt"
        style="@style/Line.Note"
        android:accessibilityLiveRegion="polite"
        android:gravity="center"
        android:paddingHorizontal="24dp"
        android:paddingVertical="12dp"
        android:textSize="20sp" />
</LinearLayout>
