<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- It instruments itself, so the keyboard keeps a process of its own, as it does in any app. -->
    <instrumentation
        android:name="org.glissando.testpad.Replay"
        android:targetPackage="org.glissando.testpad" />

    <application
        android:allowBackup="false"
        android:label="Glissando test pad"
        android:theme="@android:style/Theme.Material.Light.NoActionBar">

        <activity
            android:name=".Pad"
            android:configChanges="orientation|screenSize|smallestScreenSize|screenLayout|keyboard|keyboardHidden|uiMode"
            android:exported="false"
            android:screenOrientation="nosensor"
            android:windowSoftInputMode="stateAlwaysVisible|adjustResize" />
    </application>
</manifest>
