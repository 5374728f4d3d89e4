<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">

    <!-- LiteRT asks for these to download models and to use accelerators. The keyboard does neither. -->
    <uses-permission tools:node="removeAll" />
    <uses-feature tools:node="removeAll" />

    <application
        android:allowBackup="false"
        android:dataExtractionRules="@xml/no_backup"
        android:icon="@mipmap/launcher"
        android:label="@string/name"
        android:supportsRtl="true"
        android:theme="@style/Screen">

        <uses-native-library tools:node="removeAll" />

        <service
            android:name="${keyboardService}"
            android:directBootAware="true"
            android:exported="true"
            android:label="@string/name"
            android:permission="android.permission.BIND_INPUT_METHOD">
            <intent-filter>
                <action android:name="android.view.InputMethod" />
            </intent-filter>
            <meta-data
                android:name="android.view.im"
                android:resource="@xml/method" />
        </service>

        <activity
            android:name=".screens.SetupActivity"
            android:exported="true"
            android:windowSoftInputMode="adjustResize">
            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>
        </activity>

        <!-- Exported, since Android's own keyboard settings link to it. The keyboard does so even while locked. -->
        <activity
            android:name=".screens.SettingsActivity"
            android:directBootAware="true"
            android:exported="true"
            android:label="@string/settings" />

        <activity
            android:name=".screens.WordsActivity"
            android:exported="false"
            android:label="@string/words"
            android:windowSoftInputMode="adjustResize|stateHidden" />

        <activity
            android:name=".screens.RecordActivity"
            android:exported="false"
            android:label="@string/record" />

        <!-- adb's shell has this permission, and apps do not. -->
        <provider
            android:name=".files.AdbProvider"
            android:authorities="${applicationId}.adb"
            android:exported="true"
            android:permission="android.permission.DUMP" />
    </application>
</manifest>
