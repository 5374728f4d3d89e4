<resources>
    <!-- For a phone on its side. -->
    <dimen name="row">42dp</dimen>
    <dimen name="strip">38dp</dimen>
</resources>
