"""Back-off n-grams over numbered symbols, which may be words or characters."""
