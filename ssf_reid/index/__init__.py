"""Weighted inverted lists (Dutra, Rocha and Schwartz 2014): dictionaries, weights, votes."""
