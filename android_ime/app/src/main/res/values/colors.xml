<resources>
    <color name="board">#E9ECF3</color>
    <color name="key">#FFFFFF</color>
    <color name="modifier">#CDD4E4</color>
    <color name="pressed">#B4BFD9</color>
    <color name="shadow">#2A1B2340</color>
    <color name="ink">#1A1C23</color>
    <color name="faint">#5C6273</color>
    <color name="accent">#3B55D9</color>
    <color name="on_accent">#FFFFFF</color>
    <color name="popup">#FFFFFF</color>
    <color name="screen">#F8F9FD</color>
</resources>
