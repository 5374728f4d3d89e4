"""The systems that the two papers started from. They are only measured against."""
