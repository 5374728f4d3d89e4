<resources>
    <dimen name="row">56dp</dimen>
    <dimen name="strip">46dp</dimen>
</resources>
