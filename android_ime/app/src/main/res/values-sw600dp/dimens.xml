<resources>
    <dimen name="row">66dp</dimen>
    <dimen name="strip">52dp</dimen>
</resources>
