"""Recordings and layouts in the formats of other projects (docs/data.md)."""
