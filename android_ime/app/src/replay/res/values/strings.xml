<resources>
    <string name="name">Glissando (device tests)</string>
</resources>
