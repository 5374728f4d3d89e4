<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <LinearLayout style="@style/Column" android:padding="24dp">
        <TextView style="@style/Line.Title" android:text="@string/settings" />

        <TextView style="@style/Line.Heading" android:text="@string/languages" />
        <GridLayout android:id="@+id/languages" style="@style/Line" android:columnCount="2" />

        <TextView style="@style/Line.Heading" android:text="@string/layouts" />
        <GridLayout android:id="@+id/layouts" style="@style/Line" android:columnCount="2" />
        <TextView style="@style/Line.Note" android:text="@string/layouts_note" android:textSize="14sp" />
        <Button android:id="@+id/import_file" style="@style/Line.Button" android:text="@string/import_file" />
        <Button android:id="@+id/remove_file" style="@style/Line.Button" android:text="@string/remove_file" />
        <Button android:id="@+id/words" style="@style/Line.Button" android:text="@string/words" />

        <TextView style="@style/Line.Heading" android:labelFor="@+id/height" android:text="@string/height" />
        <SeekBar android:id="@+id/height" style="@style/Line.Control" android:layout_height="48dp" android:max="130" android:min="80" />

        <TextView style="@style/Line.Heading" android:text="@string/typing" />
        <Switch android:id="@+id/suggestions" style="@style/Line.Control" android:text="@string/suggestions" />
        <Switch android:id="@+id/corrections" style="@style/Line.Control" android:text="@string/corrections" />
        <Switch android:id="@+id/thumbs" style="@style/Line.Control" android:text="@string/thumbs" />
        <Switch android:id="@+id/adaptation" style="@style/Line.Control" android:text="@string/adaptation" />
        <Switch android:id="@+id/offensive" style="@style/Line.Control" android:text="@string/offensive" />
        <Switch android:id="@+id/previews" style="@style/Line.Control" android:text="@string/previews" />
        <Switch android:id="@+id/haptics" style="@style/Line.Control" android:text="@string/haptics" />

        <Button android:id="@+id/built_in" style="@style/Line.Button" android:text="@string/built_in" />
        <Button android:id="@+id/credits" style="@style/Line.Button" android:text="@string/credits" />
    </LinearLayout>
</ScrollView>
