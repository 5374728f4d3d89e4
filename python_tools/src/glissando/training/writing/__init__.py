"""Training on handwriting."""
