<resources>
    <style name="Base" parent="android:Theme.Material.NoActionBar" />
</resources>
