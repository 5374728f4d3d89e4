"""The experiments of the two papers, on data that anyone can have (docs/papers.md)."""
