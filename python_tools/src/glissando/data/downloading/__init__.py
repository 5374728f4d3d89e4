"""The public data sets that the shipped models are trained and measured on (docs/data.md)."""
