<resources>
    <color name="board">#17191F</color>
    <color name="key">#343741</color>
    <color name="modifier">#252832</color>
    <color name="pressed">#50566A</color>
    <color name="shadow">#66000000</color>
    <color name="ink">#EBEDF5</color>
    <color name="faint">#A6ACBE</color>
    <color name="accent">#A9B8FF</color>
    <color name="on_accent">#12205F</color>
    <color name="popup">#484D5C</color>
    <color name="screen">#121318</color>
</resources>
