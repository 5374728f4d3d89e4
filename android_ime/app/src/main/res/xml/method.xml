<input-method xmlns:android="http://schemas.android.com/apk/res/android"
    android:settingsActivity="org.glissando.keyboard.screens.SettingsActivity"
    android:supportsSwitchingToNextInputMethod="true">
    <subtype
        android:imeSubtypeLocale="en"
        android:imeSubtypeMode="keyboard"
        android:isAsciiCapable="true"
        android:label="@string/english"
        android:languageTag="en"
        android:subtypeId="1" />
</input-method>
