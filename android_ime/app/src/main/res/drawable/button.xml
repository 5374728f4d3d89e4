<ripple xmlns:android="http://schemas.android.com/apk/res/android" android:color="@color/pressed">
    <item>
        <shape>
            <corners android:radius="26dp" />
            <solid android:color="@color/modifier" />
        </shape>
    </item>
</ripple>
