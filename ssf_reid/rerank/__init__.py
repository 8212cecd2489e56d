"""Re-ranking by similarity pulling and dissimilarity pushing (Ye et al. 2016)."""
