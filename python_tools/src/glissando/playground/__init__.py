"""A local page on which to swipe and write."""
