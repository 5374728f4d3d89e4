<FrameLayout xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <LinearLayout style="@style/Column" android:layout_height="match_parent" android:paddingHorizontal="24dp" android:paddingTop="24dp">
        <TextView style="@style/Line.Title" android:text="@string/words" />
        <TextView style="@style/Line.Note" android:text="@string/words_note" android:textSize="14sp" />
        <EditText android:id="@+id/word" style="@style/Line.Control" android:hint="@string/word" android:importantForAutofill="no" android:inputType="text|textNoSuggestions" />
        <LinearLayout style="@style/Line">
            <Button android:id="@+id/add" style="@style/Line.Button.InRow" android:text="@string/add" />
            <Button android:id="@+id/block" style="@style/Line.Button.InRow" android:text="@string/block" />
            <Button android:id="@+id/import_words" style="@style/Line.Button.InRow" android:text="@string/import_words" />
            <Button android:id="@+id/export_words" style="@style/Line.Button.InRow" android:text="@string/export_words" />
        </LinearLayout>
        <ListView android:id="@+id/list" android:layout_width="match_parent" android:layout_height="0dp" android:layout_marginTop="12dp" android:layout_weight="1" />
    </LinearLayout>
</FrameLayout>
