"""The recogniser of Pitrelli and Ratzlaff: hidden Markov models with Gaussian mixtures."""
