"""What a site learns about itself, with no labels: a space, the odds of a score, travel times."""
