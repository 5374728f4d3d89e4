"""`glissando benchmark`: how fast swipes are decoded, beside other decoders."""
