<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <LinearLayout style="@style/Column" android:padding="24dp">
        <TextView style="@style/Line.Title" android:text="@string/name" />
        <TextView style="@style/Line.Note" android:layout_marginBottom="12dp" android:text="@string/welcome" />
        <Button android:id="@+id/enable" style="@style/Line.Button" />
        <TextView android:id="@+id/warning" style="@style/Line.Note" android:text="@string/warning" android:textSize="14sp" />
        <Button android:id="@+id/select" style="@style/Line.Button" />
        <EditText
            android:id="@+id/try_it"
            style="@style/Line.Control"
            android:layout_marginTop="24dp"
            android:hint="@string/try_it"
            android:importantForAutofill="no"
            android:inputType="textMultiLine|textCapSentences" />
        <Button android:id="@+id/settings" style="@style/Line.Button" android:text="@string/settings" />
        <Button android:id="@+id/record" style="@style/Line.Button" android:text="@string/record" />
    </LinearLayout>
</ScrollView>
