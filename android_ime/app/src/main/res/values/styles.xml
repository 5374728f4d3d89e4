<resources>
    <style name="Base" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowLightStatusBar">true</item>
    </style>

    <style name="Screen" parent="Base">
        <item name="android:colorAccent">@color/accent</item>
        <item name="android:statusBarColor">@color/screen</item>
        <item name="android:windowBackground">@color/screen</item>
    </style>

    <style name="Line">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:textColor">@color/ink</item>
        <item name="android:textSize">16sp</item>
    </style>

    <style name="Line.Title">
        <item name="android:textSize">32sp</item>
        <item name="android:layout_marginBottom">8dp</item>
    </style>

    <style name="Line.Heading">
        <item name="android:fontFamily">sans-serif-medium</item>
        <item name="android:layout_marginTop">24dp</item>
        <item name="android:textColor">@color/accent</item>
        <item name="android:textSize">14sp</item>
    </style>

    <style name="Line.Note">
        <item name="android:layout_marginTop">8dp</item>
        <item name="android:lineSpacingMultiplier">1.2</item>
        <item name="android:textColor">@color/faint</item>
    </style>

    <style name="Line.Control">
        <item name="android:minHeight">48dp</item>
    </style>

    <style name="Line.Button">
        <item name="android:background">@drawable/button</item>
        <item name="android:layout_marginTop">12dp</item>
        <item name="android:minHeight">52dp</item>
        <item name="android:stateListAnimator">@null</item>
        <item name="android:textAllCaps">false</item>
    </style>

    <style name="Line.Button.InRow">
        <item name="android:layout_marginHorizontal">4dp</item>
        <item name="android:layout_weight">1</item>
        <item name="android:layout_width">0dp</item>
    </style>

    <style name="Column">
        <item name="android:layout_width">match_parent</item>
        <item name="android:layout_height">wrap_content</item>
        <item name="android:orientation">vertical</item>
    </style>
</resources>
