"""Alsharif et al., 2015: LSTMs of many sizes against a shape matcher, on three sets of swipes."""
